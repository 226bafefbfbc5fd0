"""The variants. Records leave out what the preset says, so these values never change."""

from dataclasses import dataclass, replace

from prefgui.rules.contracts import Strain
from prefgui.rules.message import Message
from prefgui.rules.option_spec import Family, Value
from prefgui.rules.options import BadOption, Rules
from prefgui.rules.traits import TALON, Book, Parlance, Scoring, Step


@dataclass(frozen=True)
class Variant:
    rules: Rules
    title: Message
    description: Message
    country: str = "austria"
    language: str = ""  # whose speakers are offered this variant first
    names_from: str = ""  # the country whose given names its players have, if not its own


# fmt: off
_austrian = Rules()
_viennese = replace(
    _austrian, variant="viennese", must_head=True, invite=True, all_pass="redeal", unit="pot", pot_limit=50)
_old_vienna = replace(
    _austrian, variant="austrian-1829", family=Family.OLD_VIENNA, scoring=Scoring.OLD_VIENNA,
    steps=(Step.AUCTION, Step.SECOND_CHANCE, Step.TAKE_OR_DECLARE, Step.EXCHANGE, Step.DECLARATION, Step.DEFENCE,
           Step.PLAY),
    parlance=Parlance.OLD_VIENNA, hand_bids=False, preference=False,
    all_pass="play_on", concede="no", unit="suit", stake=240)
_illustrated = replace(
    _austrian, variant="illustrated", family=Family.ILLUSTRATED,
    strains=(*_austrian.strains, Strain.MISERE, Strain.SLAM, Strain.OPEN_MISERE, Strain.OPEN_SLAM))
_illustrated_short = replace(
    _illustrated, variant="illustrated-short", strains=_illustrated.strains[:6], slam_in_a_row=True)

_balkan = Rules(
    variant="balkan", family=Family.BALKAN, scoring=Scoring.BALKAN,
    steps=(Step.AUCTION, Step.EXCHANGE, Step.DECLARATION, Step.DEFENCE, Step.DOUBLING, Step.LAST_WORD, Step.PLAY),
    parlance=Parlance.BALKAN, german_suits=True, packets=(5, TALON, 5), preference=False,
    strains=(Strain.SPADES, Strain.DIAMONDS, Strain.HEARTS, Strain.CLUBS, Strain.MISERE), first_number=2,
    top="slam", late_hand=True, all_pass="redeal", talon_shown=True, invite=True, stake=1000)
_croatian = replace(
    _balkan, variant="croatian", top="sans", bidding="step", late_hand=False, contra=2, refa=2, quota="joint",
    misere_pay=True)
_danube = replace(
    _balkan, variant="danube", family=Family.DANUBE, scoring=Scoring.DANUBE, has_pot=False, steep_targets=True,
    steps=(Step.AUCTION, Step.EXCHANGE, Step.DECLARATION, Step.DANUBE_DEFENCE, Step.PLAY),
    drop=False, invite=False, concede="no", contra=2)

_american = Rules(
    variant="american", family=Family.AMERICAN, scoring=Scoring.AMERICAN, parlance=Parlance.AMERICAN,
    steps=(Step.ONE_CALL_AUCTION, Step.OFFERS, Step.EXCHANGE, Step.DECLARATION, Step.DEFENCE, Step.PLAY),
    strains=(Strain.SPADES, Strain.CLUBS, Strain.DIAMONDS, Strain.HEARTS), hand_bids=False, preference=False,
    hold="none", all_pass="play_on", drop=False, concede="no", must_trump=False, lead="left")
_uspcc = replace(_american, variant="american-uspcc", every_offer_paid=True, discard_first=True)

_serbian = replace(
    _balkan, variant="serbian", family=Family.SERBIAN, scoring=Scoring.SERBIAN, book=Book.BULE, has_pot=False,
    steps=(Step.SERBIAN_AUCTION, Step.EXCHANGE, Step.DECLARATION, Step.SERBIAN_DEFENCE, Step.DOUBLING,
           Step.UNDOUBLED_SPADES, Step.PLAY),
    parlance=Parlance.SERBIAN, german_suits=False, clockwise=False, sans_lead_right=True, stop_when_lost="always",
    top="sans", bidding="step", late_hand=False, concede="no", lead="forehand",
    deals=0, refa=2, contra=4, quota="joint", spades="contra")

_sochi = Rules(
    variant="sochi", family=Family.RUSSIAN, scoring=Scoring.RUSSIAN, book=Book.PULYA, has_pot=False,
    steps=(Step.RUSSIAN_AUCTION, Step.RASPASY, Step.EXCHANGE, Step.GAME_DECLARATION, Step.WHIST,
           Step.DEALERS_WHIST, Step.PLAY),
    parlance=Parlance.RUSSIAN, packets=(2, TALON, 2, 2, 2, 2), hand_bids=False, preference=False,
    strains=(Strain.SPADES, Strain.CLUBS, Strain.DIAMONDS, Strain.HEARTS, Strain.SANS), levels=(6, 7, 8, 9, 10),
    stop_when_lost="never", deals=0, all_pass="play_on", talon_shown=True, drop=False, lead="forehand")
_leningrad = replace(
    _sochi, variant="leningrad", aid=False, sheet_weight=2,
    whist="gentleman", duty="half", ten="whist", raspasy="2-4-6", exit="6-7-8")
_rostov = replace(
    _sochi, variant="rostov", family=Family.ROSTOV, consolation=10, raspasy_for_whists=True,
    whist="gentleman", duty="half", raspasy="1", exit="6")

_prefa = Rules(
    variant="prefa", family=Family.PREFA, scoring=Scoring.PREFA,
    steps=(Step.PREFA_AUCTION, Step.RASPASY, Step.EXCHANGE, Step.GAME_DECLARATION, Step.ACES, Step.PREFA_DEFENCE,
           Step.PLAY),
    parlance=Parlance.GREEK, clockwise=False, packets=_sochi.packets, hand_bids=False, preference=False,
    strains=_sochi.strains, levels=_sochi.levels, stop_when_lost="never",
    deals=0, stake=300, bidding="step", all_pass="redeal", invite=True, lead="forehand", four_aces=True,
    exit="6", raspasy_talon="closed")

VARIANTS = {variant.rules.variant: variant for variant in (
    Variant(_austrian, Message("Austrian"), Message(
        "The modern game at its plainest, and the one to learn first. "
        "Name trumps, take six tricks, and win from the pot."), language="en"),
    Variant(_viennese, Message("Viennese"), Message(
        "The Austrian game as many tables play it today. "
        "You must head the trick, a defender may invite, and the pot sets the price."), language="de"),
    Variant(_old_vienna, Message("Vienna, 1829"), Message(
        "The first printed rules. "
        "Higher suits are worth more, and a defender who fails pays for everyone's tricks.")),
    Variant(_illustrated, Message("Illustrated"), Message(
        "The Austrian game with four contracts above the suits. "
        "Misère takes no trick and slam takes all, either also with open cards.")),
    Variant(_illustrated_short, Message("Illustrated, short"), Message(
        "The Austrian game with misère and an easier slam. "
        "The slam is any six tricks in a row.")),
    Variant(_balkan, Message("Hungarian and Balkan"), Message(
        "Played from Hungary to the western Balkans. "
        "The talon is shown, each contract has its own price, and misère and slam top the ladder."),
        "hungary", "hu"),
    Variant(_croatian, Message("Croatian"), Message(
        "The Balkan game, bid one step at a time. "
        "It has sans, contra and refa, and four tricks together clear both defenders."), "croatia", "hr"),
    Variant(_danube, Message("Danube Swabian"), Message(
        "No pot, and nobody goes home. "
        "Each defender settles with the declarer, and may double alone."), "hungary", names_from="austria"),
    Variant(_american, Message("American, 1909"), Message(
        "One call each, then offers for the widow. "
        "Nobody has to trump, and every trick draws from the pot."), "america"),
    Variant(_uspcc, Message("American, USPCC"), Message(
        "The American game with a dearer widow. "
        "Every offer is paid, and you discard before you see it."), "america"),
    Variant(_serbian, Message("Serbian"), Message(
        "The club game, played anticlockwise with igra, betl, sans and kontra. "
        "Bule and supe are written on a sheet."), "serbia", "sr"),
    Variant(_sochi, Message("Russian: Sochi"), Message(
        "Bid six to ten tricks, whist or pass, and keep out of trouble in raspasy. "
        "The classic pulya, with a strict duty for whisters."), "russia", "ru"),
    Variant(_leningrad, Message("Russian: Leningrad"), Message(
        "The tournament form of Preferans. "
        "Gora and whists count double, and the way out of raspasy is steep."), "russia"),
    Variant(_rostov, Message("Russian: Rostov"), Message(
        "Preferans with raspasy played for whists and the talon unseen. "
        "A failed game pays everyone a rich consolation."), "russia"),
    Variant(_prefa, Message("Greek Prefa"), Message(
        "Bid six to ten tricks, one step at a time, and play the pot empty. "
        "A defender who falls short pays the declarer in its place."), "greece"),
)}
# fmt: on


def preset(variant: str) -> Rules:
    if variant not in VARIANTS:
        known = ", ".join(VARIANTS)
        raise BadOption(Message("there is no variant “{name}”: the variants are {known}", name=variant, known=known))
    return VARIANTS[variant].rules


def variant_of(rules: Rules) -> Variant:
    return VARIANTS[rules.variant]


def house_rules(rules: Rules) -> dict[str, Value]:
    """The options in which a table departs from its preset."""
    base = variant_of(rules).rules
    return {name: rules.value(name) for name in rules.options if rules.value(name) != base.value(name)}
