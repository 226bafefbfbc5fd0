"""What the coach says of calls and discards, held against the real hand and the real scoring.

Made-up values stand in for the expert's, so that every legal call is advised, and asked about, now and then.
"""

import random
import re
from dataclasses import replace

import pytest

from prefgui.bots.advice import Advice
from prefgui.bots.book.call_rules import by_the_book
from prefgui.bots.book.trick_count import as_declarer, as_defender
from prefgui.bots.calls.natural import CallPreference
from prefgui.coach import costs
from prefgui.coach.hints import explain, hint
from prefgui.coach.principles import Principle
from prefgui.coach.reasons import outlook
from prefgui.rules import PACK, Bid, Book, Call, Card, Declare, Discard, Phase, Role, Suit, in_suit, preset, score
from prefgui.rules.outcome import Outcome
from prefgui.rules.quotas import quota
from prefgui.rules.scoring import net_gains
from prefgui.solver import COMPILED
from prefgui.words import Words
from tests.coach.sample_deals import TABLES, mentioned, played, sentences, typed
from tests.coach.truth import can_be_forced

needs_the_expert = pytest.mark.skipif(not COMPILED, reason="the expert needs the compiled solver")
AGREEMENTS = [
    preset("sochi").changed(players=4, dealer_whists=True, half_whist="both", no_talon=True, give_up="two"),
    preset("leningrad").changed(dummy=True),
]


def by_the_rules(view):
    return view.legal[0] if view.table.phase is Phase.PLAY else by_the_book(view).move


class Said:
    """One sentence, with its arguments as attributes and the decision that it is about."""

    def __init__(self, deal, advice, asked, sentence):
        self.deal, self.advice, self.asked, self.text = deal, advice, asked, sentence.text
        self.view = deal.view(deal.table.decider)
        self.table, self.seat = deal.table, self.view.seat
        self.hand = deal.cards.hands[self.seat if self.table.looked_at is None else self.table.looked_at]
        vars(self).update(sentence.arguments)
        sums = {name: it for name, it in vars(self).items() if re.search("# (unit|point)", getattr(it, "text", ""))}
        vars(self).update({name: dict(it.arguments)["n"] for name, it in sums.items()}, with_unit=set(sums))

    @property
    def named(self):
        parts = [dict(part.arguments) for part in self.cards]
        groups = [[it["card"]] if "card" in it else [Card.of(r, it["suit"]) for r in it["ranks"]] for it in parts]
        return {card for group in groups for card in group}

    @property
    def counted(self):
        return {"no trick": 0, "half a trick": 0.5}.get(self.tricks.text, *mentioned(self.tricks, int | float) or [0])

    @property
    def defending(self):
        return self.table.declarer not in (None, self.seat)

    def holdings(self):
        """The ten cards and the discard, for each move that the sentence may be about."""
        if self.table.phase is not Phase.EXCHANGE:
            return [(self.hand, self.view.discard or ())]
        moves = [self.asked, *self.advice.values]
        return [(kept(self.hand, move), tuple(move.cards)) for move in moves if isinstance(move, Discard)]

    def counts(self):
        if self.defending:
            return [as_defender(self.hand, self.table.trump)]
        return [as_declarer(hand) for hand, _ in self.holdings()]


def kept(hand, discard):
    return tuple(card for card in hand if card not in discard.cards)


@pytest.fixture(scope="module")
def explained():
    rng, found = random.Random(3), []
    deals = [played(rules, 12 * n, 0.25, by_the_rules) for rules in TABLES + AGREEMENTS for n in range(4)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(outlook, "SAMPLES", 2)
        for deal in (each for whole in deals for each in whole.positions()[:-1] if each.table.phase is not Phase.PLAY):
            view = deal.view(deal.table.decider)
            moves = rng.sample(view.legal, min(len(view.legal), 4))
            moves.insert(rng.choice([0, 1]), by_the_book(view).move)
            values = {move: -costs.swing(view) * rng.choice([0, 0.2, 0.3, 0.5]) * (move != moves[0]) for move in moves}
            advice = Advice(moves[0], None, values, {move: rng.random() for move in moves})
            asked = dict.fromkeys([moves[0], moves[-1]])
            found += [(deal, advice, explain(view, advice, move, 0, "beginner")) for move in asked]
    return found


def layers(explanation):
    return filter(None, (explanation.reason, explanation.count, explanation.odds, explanation.comparison))


@pytest.fixture(scope="module")
def saying(explained):
    every = [
        (deal, advice, said.move, sentence)
        for deal, advice, said in explained
        for layer in layers(said)
        for sentence in sentences(layer)
    ]

    def with_words(*words):
        found = [[Said(*each) for each in every if part in each[-1].text] for part in words]
        assert all(found), words
        return [each for group in found for each in group]

    return with_words


def test_every_call_is_explained_in_whole_sentences_and_briefly_at_first(explained):
    assert {deal.table.phase for deal, *_ in explained} == set(Phase) - {Phase.PLAY, Phase.FINISHED}
    lengths = [], []  # made-up values depart from the book far more often than the expert's, and that adds a sentence
    for number, (deal, _, said) in enumerate(explained):
        words = Words(rules=deal.table.rules, german_suits=number % 2 == 1)
        lengths[bool(said.departure)].append(len(words(said.reason).split()))
        for text in map(words, layers(said)):
            assert re.fullmatch(r"[A-Z0-9][^{}|#]*[^ ]\.", text) and not re.search(r"None|  |simulat|[−-]\d", text)
            assert not (words.german_suits and re.search(r"\b(ace|queen|jack|clubs?|spades?|diamonds?)\b", text))
    for group, most in zip(lengths, (35, 50), strict=True):
        assert sum(length <= most for length in group) >= 0.9 * len(group)


def test_close_choices_and_exceptions_are_called_so_and_no_others(explained):
    for deal, advice, said in (each for each in explained if each[2].rival):
        view, text = deal.view(deal.table.decider), Words()(said.reason)
        gap = abs(advice.values.get(said.move, 1e9) - advice.values.get(said.rival, 0))
        assert said.close == ("It is close" in text or "about as good" in text)
        unsound = said.move != advice.move and CallPreference(view).unsound(said.move)
        assert said.rival not in advice.values or said.close == (gap <= costs.SLIP * costs.swing(view) and not unsound)
        assert (said.departure is not None) == bool(re.search("rule of thumb.*(averages|gains)", text))
        if said.departure:
            amount = Words()(costs.amount(view.rules, costs.rounded(gap)))
            assert f"averages about {amount} less" in text or f"gains about {amount}." in text or gap > 1e8
            assert said.rival == by_the_book(view).move != said.move


def test_every_sum_has_a_unit(saying):
    assert all(said.with_unit for said in saying("{win}", "{loss}", "{cost}", "{less}", "{gain}", "less a deal"))


def test_staying_out_has_no_chance_and_the_count_is_short(explained):
    for _, _, said in explained:
        assert said.chance is None or said.move not in (Call.PASS, Call.HOME, Call.HALF, Call.CONCEDE)
    lengths = [len(Words()(said.count).split()) for *_, said in explained if said.count]
    assert sum(length <= 55 for length in lengths) >= 0.9 * len(lengths)


def test_a_lower_chance_is_said_of_the_contract_that_has_it(saying):
    for said in saying("your chance would be about"):
        assert said.n < said.better and said.contract != said.other == said.advice.move.contract


def test_counts_are_of_the_real_cards(saying):
    assert all(said.counted in [count.tricks for count in said.counts()] for said in saying("ount {tricks}"))
    assert all(said.named in [set(count.high) for count in said.counts()] for said in saying("Whole tricks"))
    assert all(said.named in [set(count.half) for count in said.counts()] for said in saying("Half tricks"))
    for said in saying("Length in"):
        lengths = [[len(in_suit(hand, suit)) - 3 for suit in said.suits] for hand, _ in said.holdings()]
        assert any(sum(extra) == said.n and min(extra) > 0 for extra in lengths)
    for said in saying("you hold {trumps"):
        assert said.trumps in [len(in_suit(hand, said.contract.trump)) for hand, _ in said.holdings()]
    assert all(said.n in [len(in_suit(it, said.suit)) for it, _ in said.holdings()] for said in saying("poor trumps"))
    for said in saying("you would hold"):
        assert [said.n, said.more] == [len(in_suit(said.hand, game.trump)) for game in (said.contract, said.other)]
    for said in saying("Your longest suit"):
        lengths = sorted(len(in_suit(said.hand, suit)) for suit in Suit)
        assert len(in_suit(said.hand, said.advice.move.contract.trump)) == lengths[-1] > lengths[-2]
    assert all(said.named <= set(said.hand) for said in saying("{cards}"))


def test_holes_are_the_suits_in_which_a_trick_can_be_forced(saying):
    def risky(hand, gone):
        out = set(PACK) - {*hand, *gone}
        return {suit for suit in Suit if can_be_forced(in_suit(hand, suit), in_suit(sorted(out), suit))}

    for said in saying("force you to win in"):
        assert set(said.suits) in [risky(*held) for held in said.holdings()]
    for said in saying("force you to win with"):
        assert {card.suit for card in said.named} in [risky(*held) for held in said.holdings()]


def test_the_missing_tricks_are_sought_in_cards_that_are_not_counted_in_full(saying):
    for said in saying("The rest may come from {cards}"):
        assert any(said.named.isdisjoint(count.high + count.long) for count in said.counts())
    for said in saying("no suit of four cards for trumps"):
        assert all(len(in_suit(said.hand, suit)) < 4 for suit in Suit)


def test_what_is_said_of_a_discard_is_so(saying):
    for said in saying("That empties your"):
        left = kept(said.hand, said.advice.move)
        assert all(in_suit(said.hand, suit) and not in_suit(left, suit) for suit in said.suits)
        assert in_suit(left, said.trump)
    for said in saying("ruff the second round"):
        left = kept(said.hand, said.advice.move)
        assert in_suit(left, said.card.suit) == (said.card,) and said.card.suit != said.trump
    for said in saying("stays to guard"):
        held = in_suit(kept(said.hand, said.advice.move), said.card.suit)
        assert said.card == held[-1] and Card.of(said.rank, said.card.suit) in held[:-1]
    for said in saying("as a long suit brings"):
        assert len(in_suit(kept(said.hand, said.advice.move), said.suit)) > 3
    for said in saying("Your count falls"):
        assert said.after < said.before == as_declarer(kept(said.hand, said.advice.move)).tricks
        assert said.after in [count.tricks for count in said.counts()]


def declared_after(said, contract):
    """The deal once the seat has won the auction with its call and declared, with both defenders playing."""
    deal = said.deal
    if said.table.phase.bidding or Call.TAKE in said.view.legal or isinstance(said.asked, Declare):
        deal = deal.apply(said.asked)
    while deal.table.phase not in (Phase.PLAY, Phase.FINISHED):
        legal = deal.legal_moves()
        wanted = Declare(contract), Call.WHIST, Call.PLAY, Call.PASS, Call.ACCEPT, Call.START
        deal = deal.apply(next((move for move in wanted if move in legal), legal[0]))
    return deal


def ended(table, won):
    """The price of the widow is no part of a contract's stakes."""
    return replace(Outcome.of(table), offers=()).played([won.get(seat, 0) for seat in range(4)])


def paid(outcome, seat):
    if outcome.rules.book is not Book.POT:
        return round(net_gains(outcome)[seat])
    entries = [entry for entry in score(outcome) if "ante" not in entry.reason.text.lower()]
    return sum(entry.amount * ((entry.seat == seat) - (entry.other == seat)) for entry in entries)


def test_a_declarers_target_and_stakes_are_those_of_the_scoring(explained):
    checked = set()
    for deal, advice, whole in explained:
        bidding = isinstance(whole.move, Bid | Declare) or whole.move is Call.HOLD
        every = [Said(deal, advice, whole.move, each) for layer in layers(whole) for each in sentences(layer)]
        aim = next((said for said in every if "you hold {trumps" in said.text), None)
        if not (bidding and aim):
            continue
        stakes = next(said for said in every if "Making it wins" in said.text)
        table = declared_after(aim, aim.contract).table
        assert (table.declarer, table.contract, table.target) == (aim.seat, aim.contract, aim.n)
        if table.phase is Phase.PLAY:
            for taken, amount in (aim.n, stakes.win), (aim.n - 1, -stakes.loss):
                won = dict(
                    zip((aim.seat, *table.defenders), (taken, (11 - taken) // 2, (10 - taken) // 2), strict=True)
                )
                assert paid(ended(table, won), aim.seat) == amount
            checked.add(table.rules.variant)
    assert checked == {rules.variant for rules in TABLES}


def test_a_defenders_quota_and_stakes_are_those_of_the_scoring(saying):
    plain = [said for said in saying("That earns") if said.asked is Call.PLAY and said.table.rules.book is Book.POT]
    plain = [said for said in plain if not said.table.contract.level]
    assert len(plain) > 20
    for said in plain:
        table, partner = said.deal.apply(Call.PLAY).table, said.table.partner(said.seat)
        roles = tuple(role or (Role.DEFENDER if seat == partner else None) for seat, role in enumerate(table.roles))
        for own, amount in (2, said.win), (1, -said.loss):
            won = {said.seat: own, partner: 2 * (roles[partner] is Role.DEFENDER)}
            won[table.declarer] = 10 - sum(won.values())
            assert paid(ended(replace(table, roles=roles), won), said.seat) == amount
    for said in saying("tricks} of your own", "answer for both hands"):
        if said.asked not in (Call.HOME, Call.PASS, Call.HALF) and said.table.roles[said.table.partner(said.seat)]:
            assert quota(said.deal.apply(said.asked).table, said.seat) == said.n
    for said in saying("With a guest you would need"):
        needs = [quota(said.deal.apply(call).table, said.seat) for call in (Call.ALONE, Call.INVITE)]
        assert needs == [said.n, said.both] and said.table.roles[said.table.partner(said.seat)] is Role.HOME
    for said in saying("You are short in"):
        assert in_suit(said.hand, said.table.trump) and all(len(in_suit(said.hand, suit)) < 2 for suit in said.suits)


def test_giving_up_costs_what_is_said(saying):
    for said in saying("{cost}"):
        outcome = replace(Outcome.of(said.deal.apply(Call.CONCEDE).table), offers=())
        assert paid(outcome, said.seat) == -said.cost


def test_what_is_said_of_the_auction_is_so(saying):
    def after_passes(deal):
        while deal.table.phase.bidding:
            deal = deal.apply(Call.PASS if Call.PASS in deal.legal_moves() else deal.legal_moves()[0])
        return deal.table

    for said in saying("rearhand must declare"):
        assert after_passes(said.deal).declarer == said.table.active[-1] != said.seat
    assert all(after_passes(said.deal).raspasy for said in saying("If all pass it is a raspasy"))
    assert all(Call.PASS not in said.view.legal for said in saying("you must bid"))
    for said in saying("In defence, "):
        table = said.deal.apply(Call.PASS).table
        assert table.phase.bidding or table.declarer is not None
    for said in saying("still lets you declare", "can still declare"):
        said.asked = said.advice.move
        assert declared_after(said, said.contract).table.contract == said.contract
    for said in saying("you would have to play it as"):
        assert said.contract.trump is said.suit and said.contract.level > 6
    for said in saying("was forced to play"):
        calls = [act.move for act in said.table.acts(Phase.AUCTION)]
        assert calls[:2] == [Call.PASS] * 2 and said.table.declarer == said.table.active[-1]


def test_a_chance_that_is_called_too_low_is_below_the_stakes(saying):
    for said in saying("is too little: success"):
        assert said.win <= 0 or said.n / 100 < said.loss / (said.win + said.loss) + 0.025


@pytest.mark.parametrize(
    ("cards", "declaring", "defending"),
    [
        ("AH KH QH 8H 7H AS KS 8D 7D 7C", 7, 6.5),
        ("KH 7H AS 9S 8S 7S QD 8D 7D KC", 3, 2),
        ("9H 8H 7H KS QS JS AD QD 8C 7C", 3, 2),
    ],
)
def test_the_count_is_the_books(cards, declaring, defending):
    hand = tuple(map(Card.named, cards.split()))
    assert (as_declarer(hand).tricks, as_defender(hand, Suit.HEARTS).tricks) == (declaring, defending)


def test_a_pass_with_a_good_chance_says_what_it_waits_for_or_what_is_at_stake():
    hands = "QH TH 8H KD QD 8D 7D AS QS AC", "AH KH JD TD 9D 8C TS 9S 7S QC", "JH 7H AD KS JS KC JC TC 9C 7C"
    view, words = typed("austrian", hands, "9H 8S", "").view(0), Words()
    bid = view.legal[1]
    for chance, cause in (0.84, "Lie in wait"), (0.7, "wins 6 units; failure, about 30% of the time, costs 25"):
        said = explain(view, Advice(Call.PASS, None, {Call.PASS: 0, bid: -0.3}, {bid: chance}), Call.PASS)
        assert cause in words(said.reason) and "It is close" in words(said.reason) and said.close
        assert "the talon raises that" in words(said.odds) and "Making it wins 6" in words(said.odds)


@needs_the_expert
def test_going_home_with_two_tricks_is_called_an_exception_and_says_why():
    hands = "AH KH QH JH 9H 8H KS QS 8D 7D", "TH AS 9S 8S 7S AD JD TD 9D 7C", "7H JS TS KD QD AC KC QC JC TC"
    view = typed("austrian", hands, "9C 8C", "hand:4 pass pass declare:hearts").view(1)
    said = explain(view, Advice(Call.HOME, None, {Call.HOME: 0, Call.PLAY: -3}, {Call.PLAY: 0.4}), Call.HOME)
    assert said.departure is Principle.WHEN_TO_DEFEND and "may ruff the ace of spades" in Words()(said.reason)
    assert hint(view, 0).explanation.count


@needs_the_expert
def test_unblocking_against_a_misere_is_explained_by_the_card_thrown():
    hands = "QD JD TD 7D AH KH QH JH TH 9H", "9S 8S 7S 9C 8C 7C 9D 8D 8H 7H", "KS QS JS TS KC QC JC TC AD KD"
    deal = typed("sochi", hands, "AS AC", "pass bid:misere pass discard:AS,AC declare:misere AH 8H")
    advice = hint(deal.view(2), 0)
    assert advice.move.suit is Suit.DIAMONDS and {card.suit for card in mentioned(advice.reason, Card)} == {
        Suit.DIAMONDS
    }
    assert "spade" not in Words()(advice.reason)
