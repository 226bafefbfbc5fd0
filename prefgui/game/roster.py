"""The players' portraits, and the given names and temperaments that computer players take with them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from prefgui.game.countries import COUNTRIES, country_of
from prefgui.game.settings import Settings
from prefgui.records import Player
from prefgui.rules import VARIANTS
from prefgui.words.catalogue import SERBIAN_CYRILLIC

WOMEN = ("lady", "grandmother", "teacher", "artist", "farmer", "girl")
MEN = ("professor", "officer", "merchant", "student", "grandfather", "boy")
PORTRAITS = (*WOMEN, *MEN)
TEMPERAMENT_OF = {  # the other portraits are neither
    **dict.fromkeys(("grandmother", "teacher", "professor", "grandfather"), "careful"),
    **dict.fromkeys(("lady", "artist", "officer", "boy"), "bold"),
}

# By country, in the order of PORTRAITS: in Latin script, Russian and Serbian Cyrillic.
# A name goes with one portrait only.
_GIVEN_NAMES = {
    "austria": (
        "Helene Resi Hedwig Emilie Gretl Liesl Leopold Franz Ignaz Felix Alois Maxl",
        "Хелена Рези Хедвиг Эмилия Гретль Лизль Леопольд Франц Игнац Феликс Алоис Максль",
        "Хелена Рези Хедвиг Емилија Гретл Лизл Леополд Франц Игнац Феликс Алојз Максл",
    ),
    "hungary": (
        "Ilona Erzsi Margit Réka Juliska Panni Kálmán András Gáspár Bálint Józsi Peti",
        "Илона Эржи Маргит Река Юлишка Панни Кальман Андраш Гашпар Балинт Йожи Пети",
        "Илона Ержи Маргит Река Јулишка Пани Калман Андраш Гашпар Балинт Јожи Пети",
    ),
    "croatia": (
        "Dora Barica Zdenka Slava Kata Nika Miroslav Zvonko Stjepan Luka Jura Ivica",
        "Дора Барица Зденка Слава Ката Ника Мирослав Звонко Степан Лука Юра Ивица",
        "Дора Барица Зденка Слава Ката Ника Мирослав Звонко Стјепан Лука Јура Ивица",
    ),
    "serbia": (
        "Jelena Stana Desanka Milena Rada Mila Mihajlo Živojin Miša Nikola Milutin Jova",
        "Елена Стана Десанка Милена Рада Мила Михайло Живоин Миша Никола Милутин Йова",
        "Јелена Стана Десанка Милена Рада Мила Михајло Живојин Миша Никола Милутин Јова",
    ),
    "russia": (
        "Natalya Praskovya Vera Zinaida Darya Katya Arkady Nikolai Savva Alyosha Matvei Vanya",
        "Наталья Прасковья Вера Зинаида Дарья Катя Аркадий Николай Савва Алёша Матвей Ваня",
        "Наталија Прасковја Вера Зинаида Дарја Каћа Аркадиј Николај Сава Аљоша Матвеј Вања",
    ),
    "greece": (
        "Eleni Vasiliki Sofia Thalia Despina Zoe Aristidis Pavlos Manolis Nikos Stavros Kostas",
        "Элени Василики София Талия Деспина Зоя Аристидис Павлос Манолис Никос Ставрос Костас",
        "Елени Василики Софија Талија Деспина Зои Аристидис Павлос Манолис Никос Ставрос Костас",
    ),
    "america": (
        "Edith Martha Helen Mary Hattie Daisy Walter Grant Chester Jack Amos Tommy",
        "Эдит Марта Хелен Мэри Хэтти Дейзи Уолтер Грант Честер Джек Эймос Томми",
        "Едит Марта Хелен Мери Хети Дејзи Волтер Грант Честер Џек Ејмос Томи",
    ),
}
_PORTRAIT_OF_NAME = {
    "Anna": "lady",  # these three are in the settings and records of release 1.0.0
    "Bruno": "professor",
    "Clara": "farmer",
    **{
        name: portrait
        for country in COUNTRIES
        for names in _GIVEN_NAMES[country]
        for name, portrait in zip(names.split(), PORTRAITS, strict=True)
    },
}


def given_name(portrait: str, variant: str, language: str) -> str:
    country = VARIANTS[variant].names_from or country_of(variant)
    latin, russian, serbian = _GIVEN_NAMES[country]
    return {"ru": russian, SERBIAN_CYRILLIC: serbian}.get(language, latin).split()[PORTRAITS.index(portrait)]


def portrait_named(name: str) -> str | None:
    """The portrait that goes with a computer player's name, if the name is one of ours."""
    return _PORTRAIT_OF_NAME.get(name)


def seated(settings: Settings, language: str) -> tuple[Player, ...]:
    """The next match's players. A bot has its portrait's temperament and, if unnamed, its name; but no name in use."""
    players, variant = list(settings.next_players), settings.next_rules.variant
    portraits = list(portraits_of(players, settings))
    for seat, player in enumerate(players):
        if seat == settings.next_rules.dummy_seat:
            players[seat] = Player()
        elif player.bot and not player.name:
            others, names = portraits[:seat] + portraits[seat + 1 :], {each.name.casefold() for each in players}
            named = [each for each in PORTRAITS if given_name(each, variant, language).casefold() in names]
            portraits[seat] = _nearest_free(portraits[seat], [*others, *named])
            players[seat] = replace(player, name=given_name(portraits[seat], variant, language))
    return tuple(
        replace(player, temperament=TEMPERAMENT_OF.get(portrait, "")) if player.bot else player
        for player, portrait in zip(players, portraits_of(players, settings), strict=True)
    )


def portraits_of(players: Sequence[Player], settings: Settings) -> tuple[str, ...]:
    """By seat, and no two alike: people choose first, then bots whose name has a portrait, then the other bots."""
    by_name = [portrait_named(player.name) if player.bot else None for player in players]
    given: dict[int, str] = {}
    for seat in sorted(range(len(players)), key=lambda seat: (bool(players[seat].bot), by_name[seat] is None)):
        given[seat] = _nearest_free(by_name[seat] or settings.portraits[seat], given.values())
    return tuple(given[seat] for seat in range(len(players)))


def _nearest_free(wanted: str, taken: Iterable[str]) -> str:
    """`wanted` if it is free and exists, or else another of the same sex, so that a name still suits it."""
    free = set(PORTRAITS).difference(taken)
    return next(each for each in (wanted, *(MEN if wanted in MEN else WOMEN), *PORTRAITS) if each in free)
