import pickle
from collections import Counter
from itertools import islice
from random import Random
from types import SimpleNamespace

import pytest

from prefgui.coach import verdicts
from prefgui.coach.review import BestLine, Grade, MoveVerdict, SeatAnswer, mistakes, overview, review
from prefgui.rules import Call, Card, Ending, Match, Phase, Rank, Refusal, Suit, preset, shuffled
from prefgui.solver import COMPILED
from prefgui.solver import deals as solver
from prefgui.words import Words
from tests.coach.sample_deals import by_heuristics, deals, heading_for, played, typed

pytestmark = pytest.mark.skipif(not COMPILED, reason="the expert needs the compiled solver")
SOLID = "AH KH QH JH AS KS 9D 8D 7D 7C", "TH 9H 8H AD KD QD JD TD 9C 8C", "7H QS JS TS 9S 8S AC KC QC JC"
DEFENDED = "hand:4 pass pass declare:hearts play play start "


def played_out(deal, choose=by_heuristics):
    while not deal.finished:
        deal = deal.apply(choose(deal.view(deal.table.decider)))
    return deal


def opening(deal):
    """The line and the answers, without the verdicts that would follow."""
    line, *answers = islice(review(deal), 4)
    return line, {answer.seat: answer for answer in answers}


def told(deal, seat):
    return Words()(opening(deal)[1][seat].text)


def verdict_on(deal, move):
    return verdicts.judge(deal, len(deal.moves), move, 0)


def test_the_line_and_the_answers_fit_every_contract_and_every_ending():
    endings = set()
    for deal in deals(2):
        (line, answers), table, positions = opening(deal), deal.table, deal.positions()
        assert isinstance(line, BestLine) and len(line.tricks) == len(line.made) == len(positions)
        assert set(answers) == set(table.active) and all(Words()(each.text).endswith(".") for each in answers.values())
        endings.add(table.ending)
        if table.declarer is None or table.ending is not Ending.PLAYED:
            continue
        assert line.made[-1] == table.made and (
            len(table.tricks) < 10 or line.tricks[-1] in (None, table.won[table.declarer])
        )
        for place, before in enumerate(positions[:-1]):
            if line.made[place] != line.made[place + 1]:  # nobody can do better than best play
                assert before.table.phase is Phase.PLAY and (before.table.turn == table.declarer) == line.made[place]
        for seat, answer in answers.items():
            if answer.position is not None:
                chance = positions[answer.position]
                assert set(solver.made_by_card(chance).values()) == {True, False}
                assert (chance.table.turn == table.declarer) == (seat == table.declarer) == (not table.made)
    assert endings == set(Ending)


def test_a_small_risk_that_loses_the_contract_is_bad_luck_though_it_could_have_been_made():
    deal = played_out(typed("austrian", SOLID, "7S TC", DEFENDED + "AS 8H 8S"))
    found = list(review(deal))
    assert told(deal, 0).startswith("Yes. With all cards open") and "in trick 1: the" in told(deal, 0)
    assert told(deal, 1).startswith("The contract failed, though with best play")
    judged = [each for each in found if isinstance(each, MoveVerdict)]
    lead = next(each for each in judged if each.move == Card.named("AS"))
    assert (lead.grade, lead.better.suit, lead.seat) == (Grade.BAD_LUCK, Suit.HEARTS, 0)
    assert lead.tricks >= 1 and lead.position == opening(deal)[1][0].position
    assert "turned the contract" in Words()(lead.explanation)
    assert all((each.grade is Grade.GOOD) == (each.better is None) and each.better != each.move for each in judged)
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_sure_trick_thrown_away_is_a_mistake_with_its_cost_and_its_cause():
    hands = "AH KH QH JH 9H 8H 7H 8D 7D 7C", "AS KS 9S 8S 7S AD AC 9D 9C 8C", "TH QS JS TS KD QD JD KC QC JC"
    before = typed("austrian", hands, "TD TC", "hand:4 pass pass declare:hearts play home start AH")
    verdict = verdict_on(before, Card.named("AD"))
    assert (verdict.grade, verdict.seat) == (Grade.MISTAKE, 1) and verdict.cost > 1 and verdict.better.rank < Rank.KING
    assert "would have scored about" in Words()(verdict.explanation) and "The hint" in Words()(verdict.explanation)
    deal = played_out(before.apply(verdict.move))
    found = [each for each in review(deal) if isinstance(each, MoveVerdict) and each.seat == 1]
    assert verdict in found and mistakes(deal, 1) == sum(each.grade is Grade.MISTAKE for each in found)


def test_there_is_no_bad_luck_when_all_cards_are_known():
    faced = typed("sochi", SOLID, "7S TC", "pass pass bid:6S discard:7H,7S declare:6S pass whist open AH TH 8S")
    assert faced.view(2).unseen == ()
    assert {verdict_on(faced, card).grade for card in faced.legal_moves()} <= {Grade.GOOD, Grade.MISTAKE}


def test_a_verdict_comes_for_each_real_choice_in_order_in_a_raspasy_too():
    deal = played(preset("sochi").changed(players=4), 1, 0, heading_for(None))
    line, *rest = review(deal)
    choices = [place for place, before in enumerate(deal.positions()) if len(before.legal_moves()) > 1]
    assert deal.table.raspasy and set(line.tricks) == {None} and all(isinstance(each, SeatAnswer) for each in rest[:3])
    assert [(each.position, each.move) for each in rest[3:]] == [(place, deal.moves[place]) for place in choices]
    assert all(f"You took {deal.table.won[each.seat]} trick" in Words()(each.text) for each in rest[:3])


def test_the_first_findings_come_before_any_verdict_is_worked_out(monkeypatch):
    monkeypatch.setattr("prefgui.coach.review.judge", None)
    assert len(opening(played(preset("austrian"), 1))[1]) == 3


def test_the_discard_or_the_contract_may_be_what_lost_it():
    spoilt = played_out(
        typed("austrian", SOLID, "7S TC", "bid:4 pass pass discard:AH,KH declare:hearts play play start")
    )
    assert told(spoilt, 0).startswith("Not after that discard")
    wrong = played_out(typed("austrian", SOLID, "7S TC", "hand:1 pass pass declare:clubs play play start"))
    assert told(wrong, 0) == "No. As the cards lay, the best defence beats it whatever you play."
    high = typed("sochi", SOLID, "7S TC", "bid:6S pass pass discard:7C,TC declare:9H whist whist")
    assert told(played_out(high), 0).endswith("you could have made 6 hearts instead.")


def test_a_ruinous_discard_and_a_wild_bid_are_mistakes():
    deal = typed("austrian", SOLID, "7S TC", "bid:4 pass pass discard:AH,KH")
    assert verdict_on(deal.positions()[-2], deal.moves[-1]).grade is Grade.MISTAKE
    deal = typed("austrian", SOLID, "7S TC", "pass hand:4")
    assert verdict_on(deal.positions()[-2], deal.moves[-1]).grade is Grade.MISTAKE


def test_a_contract_that_was_not_played_is_solved_all_the_same():
    deal = typed("austrian", SOLID, "7S TC", "hand:4 pass pass declare:hearts home home")
    assert told(deal, 1) == (
        "The contract was not played out. With all cards open, the declarer makes it against any defence. "
        "With best play the defence takes 4 tricks."
    )
    thrown_in = played(preset("viennese"), 0, 0, lambda view: Call.PASS)
    assert told(thrown_in, 1) == "No contract was played, so there was nothing to make."


def test_an_unfinished_deal_is_refused():
    with pytest.raises(Refusal):
        next(review(typed("austrian", SOLID, "7S TC", "pass")))


def test_where_play_stops_at_the_first_lost_trick_later_ones_cost_nothing():
    doomed = typed("illustrated", SOLID, "7S TC", "hand:6 pass pass declare:slam")
    assert len(set(solver.tricks_by_card(doomed).values())) > 1
    assert {verdict_on(doomed, Card.named(name)).tricks for name in ("AH", "AS", "7C")} == {0}


def test_moves_that_were_played_out_automatically_are_not_judged():
    deal = played_out(typed("austrian", SOLID, "7S TC", DEFENDED))
    assert [found.position for found in review(deal, chosen=8) if isinstance(found, MoveVerdict)][-1] == 7


def test_an_open_whister_answers_for_the_passers_cards(monkeypatch):
    deal = played_out(typed("sochi", SOLID, "7S TC", "bid:6S pass pass discard:7C,TC declare:6H pass whist open"))
    monkeypatch.setattr("prefgui.coach.review.weigh", lambda *_: SimpleNamespace(mistake=True))
    choices = Counter(each.table.turn for each in deal.positions() if len(each.legal_moves()) > 1)
    assert choices[1] > 2
    assert [mistakes(deal, seat) for seat in (1, 2)] == [2, choices[1] + choices[2] - 2]  # the passer said "pass" twice


@pytest.mark.parametrize(
    ("variant", "options"), [("sochi", {}), ("leningrad", {"players": 4}), ("sochi", {"dummy": True})]
)
def test_a_raspasy_line_rises_only_at_the_seats_own_cards_and_its_answer_names_the_last_chance(variant, options):
    rules, rng = preset(variant).changed(**options), Random(0)
    deal = Match.start(rules).dealt(0, shuffled(2, 1, rules.players, 0)).deal
    deal = played_out(deal, lambda view: rng.choice(view.legal) if view.table.raspasy else Call.PASS)
    line, *answers = overview(deal)
    positions = deal.positions()
    assert any(answer.position for answer in answers)
    for answer in answers:
        fewest = line.fewest[answer.seat]
        assert len(fewest) == len(positions) and fewest[-1] == deal.table.won[answer.seat]
        for act, before, after in zip(deal.table.history, fewest, fewest[1:], strict=False):
            assert after >= before if act.seat == answer.seat else after <= before
        assert (answer.position is not None) == (min(fewest) < fewest[-1])
        if (place := answer.position) is not None:
            assert f"could have kept it to {min(fewest)}" in Words()(answer.text)
            verdict = verdict_on(positions[place], deal.moves[place])
            assert verdict.seat == answer.seat and verdict.tricks == fewest[place + 1] - fewest[place] > 0
            assert "can be forced on you after this card" in Words()(verdict.explanation)


def test_an_agreed_raspasy_is_set_against_best_play_from_there():
    deal = typed("sochi", SOLID, "7S TC", "pass pass pass AS AD 8S").agree((5, 2, 3))
    line, *answers = overview(deal)
    assert Words()(answers[0].text) == (
        "The raspasy ended by agreement, with 5 tricks for you. "
        f"Played on with open cards, you could have kept it to {line.fewest[0][-1]}."
    )
