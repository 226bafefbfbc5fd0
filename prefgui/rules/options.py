"""The rules of a table: a variant's traits and its house rules, each declared here once."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Literal

from prefgui.rules.contracts import MISERE, TRICKS, Contract, Strain
from prefgui.rules.message import Message, Refusal
from prefgui.rules.moves import Bid
from prefgui.rules.option import Family, Option, Span, Value, option
from prefgui.rules.traits import Step, Traits

MOST_DEALS = 1000

MODERN = Family.AUSTRIAN | Family.ILLUSTRATED
CALLING = MODERN | Family.BALKAN
STAKED = CALLING | Family.OLD_VIENNA | Family.AMERICAN
UNWRITTEN = STAKED | Family.DANUBE
PULYA = Family.RUSSIAN | Family.ROSTOV
EVERY = UNWRITTEN | Family.SERBIAN | PULYA

_TOPS = {
    "": (),
    "slam": (Strain.SLAM,),
    "sans": (Strain.SANS,),
    "sans_slam": (Strain.SANS, Strain.SLAM),
    "sans_uno_slam": (Strain.SANS, Strain.UNO, Strain.SLAM),
}


class BadOption(Refusal):
    """An option that is unknown, out of range, unfit for the variant or at odds with another."""


def _endless(rules: "Rules") -> Message | None:
    if rules.deals == 0 and rules.unit == "pot":
        return Message("deals=0 needs a pot that can run dry, and with unit=pot it cannot")
    return None


# fmt: off
@dataclass(frozen=True)
class Rules(Traits):
    players: int = option(3, Option(
        Message("Players"), Message("With four, the dealer sits out each deal."), EVERY,
        {3: Message("Three"), 4: Message("Four")}, common=True))
    deals: int = option(12, Option(
        Message("Deals in a match"), Message("Deals that are thrown in count too."), EVERY,
        Span(1, MOST_DEALS, Message("Until the pot or sheet is played out")),
        narrow={Family.DANUBE: Span(1, MOST_DEALS)}, clash=_endless, common=True))
    stake: int = option(100, Option(
        Message("Stake"), Message("What each player pays into the pot at the start, and when it runs dry."), STAKED,
        Span(1, 10000), idle=lambda rules: rules.unit == "pot"))
    bule: int = option(100, Option(
        Message("Bule"), Message("What each player starts with; the match ends when they add up to nothing."),
        Family.SERBIAN, Span(5, 500), common=True))
    pulya: int = option(10, Option(
        Message("Pulya"), Message("Each player's target; the match ends when the pulyas reach it on average."), PULYA,
        Span(1, 100), common=True))

    bidding: Literal["jump", "step"] = option("jump", Option(
        Message("Bidding"), Message("Whether a talon bid may skip rungs of the ladder."),
        CALLING | Family.OLD_VIENNA | Family.DANUBE,
        {"jump": Message("Any higher bid"), "step": Message("One step at a time")}))
    hold: Literal["earlier", "forehand", "none"] = option("earlier", Option(
        Message("Holding a bid"), Message("Who may take the standing bid over without going higher."),
        CALLING | Family.OLD_VIENNA | Family.DANUBE,
        {"earlier": Message("Any earlier seat"), "forehand": Message("Forehand only"), "none": Message("Nobody")}))
    late_hand: bool = option(False, Option(
        Message("Late hand bids"), Message("A player who began with a talon bid may still bid from the hand."),
        CALLING | Family.DANUBE))
    all_pass: Literal["dealer", "redeal", "play_on"] = option("dealer", Option(
        Message("When two have passed"), Message("Whether the last to speak may pass as well."), MODERN,
        {"dealer": Message("Rearhand must bid"), "redeal": Message("The deal may be thrown in")}, common=True))
    talon_shown: bool = option(False, Option(
        Message("Talon is shown"), Message("Everyone sees the talon before the declarer takes it up."),
        CALLING | Family.DANUBE))
    top: Literal["", "slam", "sans", "sans_slam", "sans_uno_slam"] = option("", Option(
        Message("Above misère"), Message("The contracts at the top of the ladder."), Family.BALKAN,
        {"slam": Message("Slam"), "sans": Message("Sans"), "sans_slam": Message("Sans and slam"),
         "sans_uno_slam": Message("Sans, uno and slam")}, common=True))

    drop: bool = option(True, Option(
        Message("Going home"), Message("A defender may stay out of a six-trick contract."), CALLING))
    invite: bool = option(False, Option(
        Message("Invitations"), Message("A lone defender may make the other play, and then answers for both."),
        CALLING, idle=lambda rules: not rules.drop, common=True))
    concede: Literal["full", "tricks", "no"] = option("full", Option(
        Message("Conceding"), Message("Whether the declarer may give up before play, and at what price."), CALLING,
        {"full": Message("Pay the defenders and the pot"), "tricks": Message("Pay the defenders only"),
         "no": Message("Not allowed")}))
    contra: int = option(0, Option(
        Message("Doublings"), Message("How often the stakes of a deal may be doubled: contra, recontra and on."),
        Family.BALKAN | Family.DANUBE | Family.SERBIAN, Span(0, 4), narrow={Family.DANUBE: Span(0, 2)}, common=True))
    refa: int = option(0, Option(
        Message("Refas in a match"),
        Message("A thrown-in deal gives each player a mark that doubles their next contract, this many times."),
        Family.BALKAN | Family.SERBIAN, Span(0, 10), common=True))
    spades: Literal["contra", "play"] = option("play", Option(
        Message("The lowest game"), Message("Whether the lowest talon contract is played when nobody doubles it."),
        Family.SERBIAN, {"contra": Message("Played only if doubled"), "play": Message("Always played")}))

    lead: Literal["declarer", "forehand", "left"] = option("declarer", Option(
        Message("First lead"), Message("Who leads to the first trick."), UNWRITTEN,
        {"declarer": Message("The declarer"), "forehand": Message("Forehand"),
         "left": Message("The declarer's left")}))
    must_trump: bool = option(True, Option(
        Message("Must trump"), Message("A player who cannot follow suit has to play a trump."), UNWRITTEN))
    must_head: bool = option(False, Option(
        Message("Must head the trick"), Message("A player who can beat the trick so far has to."), UNWRITTEN,
        common=True))
    no_overtake: Literal["advice", "binding"] = option("advice", Option(
        Message("Leave the partner's trick"),
        Message("A defender playing last should not take a trick that the partner is winning."), UNWRITTEN,
        {"advice": Message("Good manners"), "binding": Message("A binding rule")}, idle=lambda rules: rules.must_head))

    unit: Literal["flat", "suit", "pot"] = option("flat", Option(
        Message("Worth of a deal"), Message("What every payment of a deal is multiplied by."),
        Family.AUSTRIAN | Family.OLD_VIENNA | Family.AMERICAN,
        {"flat": Message("The same for all"), "suit": Message("The suit's number"),
         "pot": Message("A tenth of the pot, with an ante")},
        narrow={Family.OLD_VIENNA: ("suit", "pot"), Family.AMERICAN: ("flat", "suit")}, common=True))
    pot_limit: int = option(0, Option(
        Message("Pot limit"), Message("The most that the pot counts for when it sets a deal's worth."),
        Family.AUSTRIAN | Family.OLD_VIENNA, Span(10, 10000, Message("No limit")),
        idle=lambda rules: rules.unit != "pot"))
    host_penalty: int = option(10, Option(
        Message("Host's penalty"), Message("What a host pays to the pot for taking under four tricks with the guest."),
        MODERN, Span(0, 100), idle=lambda rules: not (rules.invite and rules.drop)))
    trick_pay: Literal["declarer", "dealer"] = option("declarer", Option(
        Message("Defenders' pay"), Message("What a defender gets for reaching the quota."), MODERN,
        {"declarer": Message("1 a trick from the declarer"), "dealer": Message("1 in all from the dealer")}))
    preference_bonus: bool = option(False, Option(
        Message("Préférence bonus"), Message("A Préférence wins 10 from each defender, or loses as much."), MODERN))
    four_aces: bool = option(False, Option(
        Message("Four aces bonus"),
        Message("A declarer who makes a suit contract with all four aces gets 10 from each defender."), MODERN))
    no_aces: bool = option(False, Option(
        Message("No aces bonus"),
        Message("A declarer without an ace may say so, to win 10 from each defender or lose as much."), MODERN))
    quota: Literal["each", "joint"] = option("each", Option(
        Message("Defenders' quota"), Message("Whether four tricks together clear a defender who took under two."),
        Family.BALKAN | Family.SERBIAN, {"each": Message("Two each"), "joint": Message("Four together will do")}))
    misere_pay: bool = option(False, Option(
        Message("Pay for beating a misère"), Message("A failed misère also pays the defenders."), Family.BALKAN))
    penalty: int = option(10, Option(
        Message("Declarer's penalty"), Message("How many tricks' worth a failed declarer pays to the pot."),
        Family.AMERICAN, Span(0, 100)))

    whist: Literal["greedy", "gentleman"] = option("greedy", Option(
        Message("A lone whister"), Message("Who writes for the defenders' tricks when the game fails."), PULYA,
        {"greedy": Message("Keeps all (greedy)"), "gentleman": Message("Shares with the passer (gentleman's)")},
        common=True))
    duty: Literal["full", "half"] = option("full", Option(
        Message("Whisters' duty"), Message("What each trick short of the duty costs in gora."), PULYA,
        {"full": Message("The game's value"), "half": Message("Half the game's value")}, common=True))
    ten: Literal["checked", "whist"] = option("checked", Option(
        Message("A game of ten"), Message("Whether it is whisted like any other, or only checked with open cards."),
        PULYA, {"checked": Message("Checked"), "whist": Message("Whisted")}))
    raspasy: str = option("1-2-3", Option(
        Message("Price of raspasy"), Message("The gora for a trick in the first raspasy of a series, and the next."),
        Family.RUSSIAN,
        {prices: Message("{prices}", prices=prices.replace("-", ", "))
         for prices in ("1", "1-2-3", "1-2-4", "2", "2-4-6", "2-4-8")}, common=True))
    exit: str = option("6-7", Option(
        Message("Way out of raspasy"), Message("The lowest game that may be bid after no raspasy, one, and more."),
        PULYA,
        {"6": Message("Always six"), "6-7": Message("Six, then seven"), "6-7-8": Message("Six, seven, then eight")}))
    stalingrad: bool = option(False, Option(
        Message("Stalingrad"), Message("Both defenders have to whist against the very lowest game."), PULYA))
    # fmt: on

    @cached_property
    def contracts(self) -> tuple[Contract, ...]:
        """Every contract that can be declared, lowest first."""
        if not self.bids_name_tricks:
            return tuple(map(Contract, self.strains + _TOPS[self.top]))
        games = [Contract(strain, level) for level in self.levels for strain in self.strains]
        return (*(game for game in games if game.level < 9), MISERE, *(game for game in games if game.level >= 9))

    @cached_property
    def ladder(self) -> tuple[Bid, ...]:
        """Every rung, lowest first. The open contracts stand above all the rest, hand bids included."""
        forms = (False, True) if self.hand_bids else (False,)
        rungs = (Bid(contract, hand) for hand in forms for contract in self.contracts)
        return tuple(sorted(rungs, key=lambda rung: rung.contract.open))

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
        return self.quota == "joint" or self.has_whist

    @property
    def spades_need_contra(self) -> bool:
        """Talon spades is played only if it is doubled."""
        return self.spades == "contra" and Step.UNDOUBLED_SPADES in self.steps

    def is_checked(self, contract: Contract) -> bool:
        """Whether nobody speaks against a contract, and the defenders play it with open cards and no quota."""
        return self.has_whist and (contract.misere or (contract.level == TRICKS and self.ten == "checked"))

    def number(self, contract: Contract) -> int:
        return self.first_number + self.contracts.index(contract)

    @property
    def options(self) -> dict[str, Option]:
        """The options that fit this variant."""
        return {name: declared for name, declared in OPTIONS.items() if self.family in declared.fits}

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

    def declaration(self, name: str) -> Option:
        if name not in OPTIONS:
            raise BadOption(Message("there is no option “{name}”", name=name))
        if self.family not in OPTIONS[name].fits:
            raise BadOption(Message("the option {name} does not fit {variant}", name=name, variant=self.variant))
        return OPTIONS[name]


OPTIONS: dict[str, Option] = {field.name: field.metadata["option"] for field in fields(Rules) if field.metadata}


def spell(value: Value) -> str:
    """An option's value as a record has it."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _out_of_range(name: str, value: Value, allowed: tuple[Value, ...] | Span) -> Message:
    if isinstance(allowed, Span):
        choices = f"{'0, ' if allowed.zero else ''}{allowed.low}–{allowed.high}"
    else:
        choices = ", ".join(map(spell, allowed))
    return Message("{name} cannot be “{value}”: it takes {choices}", name=name, value=spell(value), choices=choices)
