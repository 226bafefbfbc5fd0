"""Filling in a message's template. docs/translating.md describes the fields."""

from dataclasses import dataclass, field
from fractions import Fraction

from prefgui.rules import Bid, Call, Card, Contract, Declare, Discard, Message, Offer, Parlance, Rank, Rules, Suit, Who
from prefgui.words import nouns, templates
from prefgui.words.bidi import isolated
from prefgui.words.calls import Glossed, move_name
from prefgui.words.catalogue import catalogue
from prefgui.words.templates import Field


@dataclass(frozen=True)
class Words:
    """Call it with a message to get text. Names and other strings among the arguments are never interpreted."""

    language: str = "en"
    german_suits: bool = False
    rules: Rules = field(default_factory=Rules)
    names: tuple[str, ...] = ()
    listener: int | None = None  # the seat that is "you"
    for_display: bool = True  # False for files and JSON, where no invisible marks may surround a right-to-left name

    def __call__(self, message: Message, form: str = "") -> str:
        if message is nouns.POT and self.rules.parlance is Parlance.GREEK:
            message = nouns.KASA
        template = catalogue(self.language).templates.get((message.context, message.text), message.text)
        forms = templates.forms(template)
        arguments = {"talon": nouns.talon_name(self.rules.parlance), **dict(message.arguments)}
        return self._filled(forms.get(form, forms[""]), arguments, form)

    def sentence(self, message: Message) -> str:
        """A clause, such as a refusal's reason, standing alone."""
        text = self(message)
        begins_with_name = any(name and text.startswith(name) for name in self.names)
        return (text if begins_with_name else _capital(text)) + ("" if text.endswith((".", "?", "!")) else ".")

    def name(self, seat: int, form: str = "") -> str:
        """A seat's name, to stand alone; `of(Who(seat))` gives it ready to be joined to other text.

        Only the default names have grammatical forms.
        """
        if seat == self.rules.dummy_seat:
            return self(nouns.DUMMY, form)
        named = self.names[seat] if seat < len(self.names) else ""
        return named or self(nouns.seat_name(seat, self.listener), form)

    def number(self, value: float | Fraction, signed: bool = False, places: int = 2) -> str:
        rounded = round(float(value), places)
        digits = f"{abs(rounded):.{places}f}"
        digits = digits.rstrip("0").rstrip(".") if places else digits
        sign = "−" if rounded < 0 else "+" if signed and rounded > 0 else ""
        return sign + digits.replace(".", catalogue(self.language).decimal_sign)

    def of(self, value: object, form: str = "") -> str:
        """Any argument of a message, in words."""
        german = self.german_suits
        match value:
            case Message():
                return self(value, form)
            case Glossed(word, meaning):
                alike = self(word) == self(meaning)
                return self(word if alike else Message("{word} ({meaning})", word=word, meaning=meaning))
            case Who(seat):
                return self._embedded(self.name(seat, form))
            case Card():
                return self(nouns.card_name(value, german), form)
            case Suit():
                return self(nouns.suit_name(value, german), form)
            case Rank():
                return self(nouns.rank_name(value, german), form)
            case Contract():
                return self(nouns.contract_name(value, german, self.rules.parlance), form)
            case Call() | Bid() | Declare() | Offer() | Discard():
                return self(move_name(value, self.rules), form)
            case int() | float() | Fraction():
                return self.number(value, signed=form == "+")
            case tuple():
                *most, last = [self.of(item, form) for item in value] or [""]
                return self(Message("{some} and {last}", some=", ".join(most), last=last)) if most else last
        return self._embedded(str(value))

    def _embedded(self, text: str) -> str:
        return isolated(text) if self.for_display else text

    def _filled(self, template: str, arguments: dict[str, object], asked: str, hash_sign: str = "#") -> str:
        """`asked` is the form in which the whole message is wanted."""
        return "".join(
            self._field(piece, arguments, asked) if isinstance(piece, Field) else piece.replace("#", hash_sign)
            for piece in templates.pieces(template)
        )

    def _field(self, wanted: Field, arguments: dict[str, object], asked: str) -> str:
        value = arguments[wanted.name]
        if wanted.choices:
            text = self._filled(self._choice(wanted, value), arguments, asked, self.of(value))
        else:
            text = self.of(value, asked if wanted.form == templates.AS_ASKED else wanted.form)
        if wanted.conversion in ("a", "A"):
            text = f"{_hungarian_article(text)} {text}"
        return _capital(text) if wanted.conversion in ("c", "A") else text

    def _choice(self, wanted: Field, value: object) -> str:
        if wanted.genders:
            gender = "p" if isinstance(value, tuple) and len(value) > 1 else self.of(value, templates.GENDER)
            place = wanted.genders.index(gender.lower()) if gender.lower() in wanted.genders else 0
        elif isinstance(value, Who):
            place = int(value.seat != self.listener)
        elif isinstance(value, tuple):
            place = int(len(value) != 1)
        elif isinstance(value, int | float | Fraction):
            shown = round(abs(float(value)), 2)
            place = catalogue(self.language).plural(int(shown)) if shown == int(shown) else 1
        else:  # a name given as text
            place = 1
        return wanted.choices[min(place, len(wanted.choices) - 1)]


def _hungarian_article(text: str) -> str:
    """It is "az" before a vowel, which begins egy (1), ezer (1000) and öt (5)."""
    digits = len(text) - len(text.lstrip("0123456789"))
    vowels = "aáeéiíoóöőuúüű5" + ("1" if digits % 3 == 1 else "")
    return "az" if text.lower().startswith(tuple(vowels)) else "a"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
