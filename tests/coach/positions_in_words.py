"""A hint with its position, as text for a reader who sees no more than the seat does."""

from prefgui.coach.phrases import join_sentences
from prefgui.rules import Card, Phase, Suit, in_suit
from prefgui.words import Words, status

SIGNS = dict(zip(Suit, "♣♠♦♥", strict=True))


def short(card):
    return card.rank.letter.replace("T", "10") + SIGNS[card.suit]


def cards(hand):
    return "  ".join(" ".join(map(short, in_suit(hand, suit))) for suit in reversed(Suit) if in_suit(hand, suit))


def described(view, advice, deeper=False):
    table, rules = view.table, view.rules
    words = Words(rules=rules, listener=view.seat, names=_names(view))
    duties = ["follow suit", *["else trump"] * rules.must_trump, *["beat the trick if able"] * rules.must_head]
    order = ", ".join(map(words.name, table.active))
    lines = [f"Game: {rules.variant} ({', '.join(duties)}). Playing order from forehand: {order}."]
    calls = [f"{words.name(act.seat)}: {words.of(act.move)}" for act in table.history if not isinstance(act.move, Card)]
    lines.append(f"Calls: {'; '.join(calls) or 'none yet'}")
    if table.contract:
        declarer = "nobody" if table.declarer is None else words.name(table.declarer)
        lines.append(f"Contract: {words.of(table.contract)}, declared by {declarer}. {words(status.aim(table))}.")
        lines.append(f"Seats: {'; '.join(_seat(table, seat, words) for seat in table.active)}")
    lines += [f"{name}: {cards(seen)}" for name, seen in (("Talon", view.talon), ("Laid away", view.discard)) if seen]
    lines += [
        f"Trick {n}: {_trick(each.plays, words)} (won by {words.name(each.winner)})"
        for n, each in enumerate(table.tricks, 1)
    ]
    for seat, hand in enumerate(view.hands):
        if hand:
            lines.append(f"{'Your hand' if seat == view.seat else f'Face up, {words.name(seat)}'}: {cards(hand)}")
    if table.phase is Phase.PLAY:
        whose = "you" if table.turn == view.seat else f"you choose the card of {words.name(table.turn)}"
        waiting = [seat for seat in table.after(table.turn) if seat in table.playing and seat not in dict(table.trick)]
        later = "".join(f", then {words.name(seat)}" for seat in waiting)
        lines.append(f"This trick: {_trick(table.trick, words) or 'not begun'}. To play: {whose}{later}.")
        lines.append(f"PLAN: {words(advice.plan.text)}")
    lines.append(f"HINT: {words(advice.reason)}")
    if deeper and (said := advice.explanation):
        layers = [each for each in (said.count, said.odds, said.comparison) if each]
        principle = f"[{words(said.principle.title)}] " if said.principle else ""
        lines.append(f"WHY: {principle}{words(join_sentences(layers)) if layers else ''}")
    return lines


def _seat(table, seat, words):
    """What the seat's nameplate shows."""
    said = [words(status.role(table, seat)).lower()]
    if table.phase is Phase.PLAY:
        said.append(f"{table.won[seat]} won" if seat in table.playing else "cards out of play")
        if target := status.target(table, seat):
            said.append(f"plays for {target}{' with both hands' * status.counts_both_hands(table, seat)}")
    return f"{words.name(seat)} ({', '.join(said)})"


def _names(view):
    return tuple("" if seat == view.seat else name for seat, name in enumerate(("Anna", "Bruno", "Clara", "Dora")))


def _trick(plays, words):
    return ", ".join(f"{'talon' if seat is None else words.name(seat)} {short(card)}" for seat, card in plays)
