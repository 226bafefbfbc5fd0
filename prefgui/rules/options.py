"""The rules of a table: a variant's traits and its house rules, each declared here once."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal, TypeVar

from prefgui.rules.contracts import MISERE, TRICKS, Contract, Strain
from prefgui.rules.message import Message, Refusal
from prefgui.rules.moves import HAND_MISERE, HAND_NINE, Bid
from prefgui.rules.option_spec import Family, NumberRange, OptionSpec, Value
from prefgui.rules.traits import Parlance, Step, Traits

MOST_DEALS = 1000
_V = TypeVar("_V", bound=Value)

# The groups of families that options fit
_MODERN = Family.AUSTRIAN | Family.ILLUSTRATED  # the modern Austrian games
_DROP = _MODERN | Family.BALKAN  # going home, inviting and conceding are options
_WITH_POT = _DROP | Family.OLD_VIENNA | Family.AMERICAN
_IN_UNITS = _WITH_POT | Family.DANUBE  # paid in units, not written on a sheet
_PULYA = Family.RUSSIAN | Family.ROSTOV
_ALL = _IN_UNITS | Family.SERBIAN | _PULYA | Family.PREFA

_TOPS = {
    "": (),
    "slam": (Strain.SLAM,),
    "sans": (Strain.SANS,),
    "sans_slam": (Strain.SANS, Strain.SLAM),
    "sans_uno_slam": (Strain.SANS, Strain.UNO, Strain.SLAM),
}


class BadOption(Refusal):
    """An option that is unknown, out of range, unfit for the variant or at odds with another."""


def option(default: _V, declaration: OptionSpec["Rules"]) -> _V:
    """A field of `Rules` that a table may change."""
    return field(default=default, metadata={"option": declaration})


def _clash_of_endless_pot(rules: "Rules") -> Message | None:
    if rules.deals == 0 and rules.unit == "pot":
        return Message("deals=0 needs a pot that can run dry, and with unit=pot it cannot")
    return None


def _clash_of_dummy(rules: "Rules") -> Message | None:
    if rules.dummy and rules.players == 4:
        return Message("dummy=yes is the game for two, and does not go with players=4")
    return None


# fmt: off
@dataclass(frozen=True)
class Rules(Traits):
    players: int = option(3, OptionSpec(
        Message("Players"), Message("With four, the dealer sits out each deal."), _ALL,
        {3: Message("Three"), 4: Message("Four")}, common=True))
    deals: int = option(12, OptionSpec(
        Message("Deals in a match"), Message("Deals that are thrown in count too."), _ALL,
        NumberRange(1, MOST_DEALS, Message("Until the pot or sheet is played out")),
        narrow={Family.DANUBE: NumberRange(1, MOST_DEALS)}, clash=_clash_of_endless_pot, common=True))
    stake: int = option(100, OptionSpec(
        Message("Stake"), Message("What each player pays into the pot at the start, and when it runs dry."),
        _WITH_POT | Family.PREFA, NumberRange(1, 10000), idle=lambda rules: rules.unit == "pot",
        help_in={Family.PREFA: Message("What each player pays into the pot at the start. It is never refilled.")}))
    bule: int = option(100, OptionSpec(
        Message("Bule"), Message("What each player starts with; the match ends when they add up to nothing."),
        Family.SERBIAN, NumberRange(5, 500), common=True))
    pulya: int = option(10, OptionSpec(
        Message("Pulya"), Message("Each player's target; the match ends when the pulyas reach it on average."), _PULYA,
        NumberRange(1, 100), common=True))

    bidding: Literal["jump", "step"] = option("jump", OptionSpec(
        Message("Bidding"), Message("Whether a talon bid may skip rungs of the ladder."),
        _DROP | Family.OLD_VIENNA | Family.DANUBE,
        {"jump": Message("Any higher bid"), "step": Message("One step at a time")}))
    hold: Literal["earlier", "forehand", "none"] = option("earlier", OptionSpec(
        Message("Holding a bid"), Message("Who may take the standing bid over without going higher."),
        _DROP | Family.OLD_VIENNA | Family.DANUBE,
        {"earlier": Message("Any earlier seat"), "forehand": Message("Forehand only"), "none": Message("Nobody")}))
    late_hand: bool = option(False, OptionSpec(
        Message("Late hand bids"), Message("A player who began with a talon bid may still bid from the hand."),
        _DROP | Family.DANUBE))
    all_pass: Literal["dealer", "redeal", "play_on"] = option("dealer", OptionSpec(
        Message("When two have passed"), Message("Whether the last to speak may pass as well."), _MODERN,
        {"dealer": Message("Rearhand must bid"), "redeal": Message("The deal may be thrown in")}, common=True))
    talon_shown: bool = option(False, OptionSpec(
        Message("Talon is shown"), Message("Everyone sees the talon before the declarer takes it up."),
        _DROP | Family.DANUBE))
    top: Literal["", "slam", "sans", "sans_slam", "sans_uno_slam"] = option("", OptionSpec(
        Message("Above misère"), Message("The contracts at the top of the ladder."), Family.BALKAN,
        {"slam": Message("Slam"), "sans": Message("Sans"), "sans_slam": Message("Sans and slam"),
         "sans_uno_slam": Message("Sans, uno and slam")}, common=True))

    drop: bool = option(True, OptionSpec(
        Message("Going home"), Message("A defender may stay out of a six-trick contract."), _DROP))
    invite: bool = option(False, OptionSpec(
        Message("Invitations"), Message("A lone defender may make the other play, and then answers for both."),
        _DROP, idle=lambda rules: not rules.drop, common=True))
    concede: Literal["full", "tricks", "no"] = option("full", OptionSpec(
        Message("Conceding"), Message("Whether the declarer may give up before play, and at what price."), _DROP,
        {"full": Message("Pay the defenders and the pot"), "tricks": Message("Pay the defenders only"),
         "no": Message("Not allowed")}))
    contra: int = option(0, OptionSpec(
        Message("Doublings"), Message("How often the stakes of a deal may be doubled: contra, recontra and on."),
        Family.BALKAN | Family.DANUBE | Family.SERBIAN, NumberRange(0, 4),
        narrow={Family.DANUBE: NumberRange(0, 2)}, common=True))
    refa: int = option(0, OptionSpec(
        Message("Refas in a match"),
        Message("A thrown-in deal gives each player a mark that doubles their next contract, this many times."),
        Family.BALKAN | Family.SERBIAN, NumberRange(0, 10), common=True))
    spades: Literal["contra", "play"] = option("play", OptionSpec(
        Message("The lowest game"), Message("Whether the lowest talon contract is played when nobody doubles it."),
        Family.SERBIAN, {"contra": Message("Played only if doubled"), "play": Message("Always played")}))

    lead: Literal["declarer", "forehand", "left"] = option("declarer", OptionSpec(
        Message("First lead"), Message("Who leads to the first trick."), _IN_UNITS,
        {"declarer": Message("The declarer"), "forehand": Message("Forehand"),
         "left": Message("The declarer's left")}))
    must_trump: bool = option(True, OptionSpec(
        Message("Must trump"), Message("A player who cannot follow suit has to play a trump."), _IN_UNITS))
    must_head: bool = option(False, OptionSpec(
        Message("Must head the trick"), Message("A player who can beat the trick so far has to."), _IN_UNITS,
        common=True))
    no_overtake: Literal["advice", "binding"] = option("advice", OptionSpec(
        Message("Leave the partner's trick"),
        Message("A defender playing last should not take a trick that the partner is winning."), _IN_UNITS,
        {"advice": Message("Good manners"), "binding": Message("A binding rule")}, idle=lambda rules: rules.must_head))

    unit: Literal["flat", "suit", "pot"] = option("flat", OptionSpec(
        Message("Worth of a deal"), Message("What every payment of a deal is multiplied by."),
        Family.AUSTRIAN | Family.OLD_VIENNA | Family.AMERICAN,
        {"flat": Message("The same for all"), "suit": Message("The suit's number"),
         "pot": Message("A tenth of the pot, with an ante")},
        narrow={Family.OLD_VIENNA: ("suit", "pot"), Family.AMERICAN: ("flat", "suit")}, common=True))
    pot_limit: int = option(0, OptionSpec(
        Message("Pot limit"), Message("The most that the pot counts for when it sets a deal's worth."),
        Family.AUSTRIAN | Family.OLD_VIENNA, NumberRange(10, 10000, Message("No limit")),
        idle=lambda rules: rules.unit != "pot"))
    host_penalty: int = option(10, OptionSpec(
        Message("Host's penalty"), Message("What a host pays to the pot for taking under four tricks with the guest."),
        _MODERN, NumberRange(0, 100), idle=lambda rules: not (rules.invite and rules.drop)))
    trick_pay: Literal["declarer", "dealer"] = option("declarer", OptionSpec(
        Message("Defenders' pay"), Message("What a defender gets for reaching the quota."), _MODERN,
        {"declarer": Message("1 a trick from the declarer"), "dealer": Message("1 in all from the dealer")}))
    preference_bonus: bool = option(False, OptionSpec(
        Message("Préférence bonus"), Message("A Préférence wins 10 from each defender, or loses as much."), _MODERN))
    four_aces: bool = option(False, OptionSpec(
        Message("Four aces bonus"),
        Message("A declarer who makes a suit contract with all four aces gets 10 from each defender."),
        _MODERN | Family.PREFA, help_in={Family.PREFA: Message(
            "A declarer may announce four aces, to win 25 from each defender (50 above a six) or lose as much.")}))
    no_aces: bool = option(False, OptionSpec(
        Message("No aces bonus"),
        Message("A declarer without an ace may say so, to win 10 from each defender or lose as much."), _MODERN))
    quota: Literal["each", "joint"] = option("each", OptionSpec(
        Message("Defenders' quota"), Message("Whether four tricks together clear a defender who took under two."),
        Family.BALKAN | Family.SERBIAN, {"each": Message("Two each"), "joint": Message("Four together will do")}))
    misere_pay: bool = option(False, OptionSpec(
        Message("Pay for beating a misère"), Message("A failed misère also pays the defenders."), Family.BALKAN))
    penalty: int = option(10, OptionSpec(
        Message("Declarer's penalty"), Message("How many tricks' worth a failed declarer pays to the pot."),
        Family.AMERICAN, NumberRange(0, 100)))

    whist: Literal["greedy", "gentleman"] = option("greedy", OptionSpec(
        Message("A lone whister"), Message("Who writes for the defenders' tricks when the game fails."), _PULYA,
        {"greedy": Message("Keeps all (greedy)"), "gentleman": Message("Shares with the passer (gentleman's)")},
        idle=lambda rules: rules.dummy, common=True))
    duty: Literal["full", "half"] = option("full", OptionSpec(
        Message("Whisters' duty"), Message("What each trick short of the duty costs in gora."), _PULYA,
        {"full": Message("The game's value"), "half": Message("Half the game's value")}, common=True))
    ten: Literal["checked", "whist"] = option("checked", OptionSpec(
        Message("A game of ten"), Message("Whether it is whisted like any other, or only checked with open cards."),
        _PULYA, {"checked": Message("Checked"), "whist": Message("Whisted")}))
    raspasy: str = option("1-2-3", OptionSpec(
        Message("Price of raspasy"), Message("The gora for a trick in the first raspasy of a series, and the next."),
        Family.RUSSIAN,
        {prices: Message("{prices}", prices=prices.replace("-", ", "))
         for prices in ("1", "1-2-3", "1-2-4", "2", "2-4-6", "2-4-8")}, common=True))
    exit: str = option("6-7", OptionSpec(
        Message("Way out of raspasy"), Message("The lowest game that may be bid after no raspasy, one, and more."),
        _PULYA,
        {"6": Message("Always six"), "6-7": Message("Six, then seven"), "6-7-8": Message("Six, seven, then eight")}))
    stalingrad: bool = option(False, OptionSpec(
        Message("Stalingrad"), Message("Both defenders have to whist against the very lowest game."), _PULYA))
    dummy: bool = option(False, OptionSpec(
        Message("Two players (gusarik)"),
        Message("The third hand is a dummy. It never bids, and the declarer's opponent plays it."), _PULYA,
        clash=_clash_of_dummy, common=True))
    give_up: Literal["three", "two", "no"] = option("three", OptionSpec(
        Message("Giving up"), Message("What it costs the declarer to give up instead of naming a game."), _PULYA,
        {"three": Message("Three undertricks"), "two": Message("Two undertricks"), "no": Message("Not allowed")}))
    half_whist: Literal["second", "both", "no"] = option("second", OptionSpec(
        Message("Half-whist"), Message("Who may settle for half the duty's whists against a six or a seven."), _PULYA,
        {"second": Message("The second defender"), "both": Message("Either defender"), "no": Message("Nobody")},
        idle=lambda rules: rules.dummy))
    amnesty: bool = option(False, OptionSpec(
        Message("Amnesty in raspasy"),
        Message("The lowest count of tricks is taken off everyone's before gora is written."),
        Family.RUSSIAN))
    raspasy_talon: Literal["open", "closed"] = option("open", OptionSpec(
        Message("Talon in raspasy"), Message("Whether its cards are turned to set the suit of the first two tricks."),
        Family.RUSSIAN, {"open": Message("Turned up"), "closed": Message("Left face down")},
        idle=lambda rules: rules.dummy))
    talon_pay: bool = option(False, OptionSpec(
        Message("Pay for the talon"), Message("Quick tricks in the talon are written in whists against the declarer."),
        _PULYA))
    no_talon: bool = option(False, OptionSpec(
        Message("Bids without the talon"), Message("Misère and nine may be bid without the talon, just below ten."),
        _PULYA))
    dealer_whists: bool = option(False, OptionSpec(
        Message("The dealer may whist"),
        Message("With four, when both defenders pass, the dealer may look at one of their hands and whist."), _PULYA,
        idle=lambda rules: rules.players == 3))

    double_fall: bool = option(False, OptionSpec(
        Message("Double fall"), Message("A failed contract that is worth more than all the bule left costs double."),
        Family.SERBIAN))
    polles: bool = option(False, OptionSpec(
        Message("Polles"), Message("After three passes the deal is played without trumps, and tricks cost."),
        Family.PREFA, common=True))
    # fmt: on

    @cached_property
    def contracts(self) -> tuple[Contract, ...]:
        """Every contract that can be declared, lowest first."""
        if not self.bids_name_tricks:
            return tuple(map(Contract, self.strains + _TOPS[self.top]))
        games = [Contract(strain, level) for level in self.levels for strain in self.strains]
        misere = [MISERE] if self.misere_is_binding else []
        return (*(game for game in games if game.level < 9), *misere, *(game for game in games if game.level >= 9))

    @cached_property
    def ladder(self) -> tuple[Bid, ...]:
        """Every rung, lowest first. The open contracts stand above all the rest, hand bids included."""
        if self.no_talon:
            ten = -len(self.strains)
            return (*map(Bid, self.contracts[:ten]), HAND_MISERE, HAND_NINE, *map(Bid, self.contracts[ten:]))
        forms = (False, True) if self.hand_bids else (False,)
        rungs = (Bid(contract, hand) for hand in forms for contract in self.contracts)
        return tuple(sorted(rungs, key=lambda rung: rung.contract.open))

    @cached_property
    def dummy_seat(self) -> int | None:
        """In the game for two, the seat of the hand that nobody owns."""
        return 2 if self.dummy else None

    @cached_property
    def live_seats(self) -> tuple[int, ...]:
        """The seats that have a player and a score: all but the dummy's."""
        return tuple(seat for seat in range(self.players) if seat != self.dummy_seat)

    @cached_property
    def has_raspasy(self) -> bool:
        """After three passes the deal is played, and everyone avoids tricks."""
        return Step.RASPASY in self.steps and (self.polles or self.all_pass != "redeal")

    @cached_property
    def raspasy_turns_talon(self) -> bool:
        """In raspasy the talon's cards set the suit of the first two tricks."""
        return self.has_raspasy and self.raspasy_talon == "open" and not (self.raspasy_for_whists or self.dummy)

    @property
    def bids_by_number(self) -> bool:
        """A talon bid is called by its number, "two" or "three", as it climbs one step at a time."""
        return self.bidding == "step" and self.parlance in (Parlance.BALKAN, Parlance.SERBIAN)

    @property
    def may_throw_in(self) -> bool:
        """A deal in which nobody bids, or offers, is thrown in."""
        return self.has_offers or (self.all_pass == "redeal" and not self.has_raspasy)

    @property
    def may_concede(self) -> bool:
        """The declarer may give up a suit or no-trump game unplayed."""
        return self.concede != "no" and self.give_up != "no"

    @property
    def dealer_may_whist(self) -> bool:
        """After two passes, the dealer who sits out may look at a defender's hand and whist."""
        return self.dealer_whists and self.players == 4

    @property
    def aces_are_announced(self) -> bool:
        """After declaring, the declarer says `aces` or `start`. The bonus is paid only if announced."""
        return self.four_aces and Step.ACES in self.steps

    @property
    def rearhand_may_be_forced(self) -> bool:
        """If the other two pass, rearhand has to declare."""
        return self.all_pass == "dealer" or self.has_second_chance

    @property
    def may_decline_defence(self) -> bool:
        """A defender may go home, or pass instead of whisting."""
        return self.drop or self.has_whist

    @property
    def has_joint_quota(self) -> bool:
        """Enough tricks between two defenders clear them both."""
        return self.quota == "joint" or self.has_whist or self.quota_goes_by_place

    @property
    def spades_need_contra(self) -> bool:
        """Talon spades is played only if it is doubled."""
        return self.spades == "contra" and Step.UNDOUBLED_SPADES in self.steps

    def is_checked(self, contract: Contract) -> bool:
        """Whether nobody speaks against a contract, and the defenders play it with open cards and no quota."""
        return self.has_whist and (contract.misere or (contract.level == TRICKS and self.ten == "checked"))

    def number(self, contract: Contract) -> int:
        """The contract's number on the ladder, by which many games bid and price it."""
        return self.first_number + self.contracts.index(contract)

    @property
    def options(self) -> dict[str, OptionSpec["Rules"]]:
        """The options that fit this variant."""
        return {name: spec.worded_for(self.family) for name, spec in OPTIONS.items() if self.family in spec.fits}

    def value(self, name: str) -> Value:
        found: Value = getattr(self, name)
        return found

    def changed(self, **values: Any) -> "Rules":
        """These rules with other house rules. Raises `BadOption`."""
        for name, value in values.items():
            allowed = self.declaration(name).allowed(self.family)
            if value not in allowed or type(value) is not type(self.value(name)):
                raise BadOption(_out_of_range(name, value, allowed))
        rules = replace(self, **values)
        for declared in rules.options.values():
            if declared.clash and (reason := declared.clash(rules)):
                raise BadOption(reason)
        return rules

    def declaration(self, name: str) -> OptionSpec["Rules"]:
        """The option of this name. Raises `BadOption` if there is none, or it does not fit the variant."""
        if name not in OPTIONS:
            raise BadOption(Message("there is no option “{name}”", name=name))
        if self.family not in OPTIONS[name].fits:
            raise BadOption(Message("the option {name} does not fit {variant}", name=name, variant=self.variant))
        return OPTIONS[name].worded_for(self.family)


OPTIONS: dict[str, OptionSpec[Rules]] = {each.name: each.metadata["option"] for each in fields(Rules) if each.metadata}


def spell(value: Value) -> str:
    """An option's value as a record has it."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _out_of_range(name: str, value: Value, allowed: tuple[Value, ...] | NumberRange) -> Message:
    if isinstance(allowed, NumberRange):
        choices = f"{'0, ' if allowed.zero else ''}{allowed.low}–{allowed.high}"
    else:
        choices = ", ".join(map(spell, allowed))
    return Message("{name} cannot be “{value}”: it takes {choices}", name=name, value=spell(value), choices=choices)
