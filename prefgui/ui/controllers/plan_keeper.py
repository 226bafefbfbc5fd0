"""Keeps a player's plan in the coach's column for the rest of a deal, once that player has asked for help in it."""

from dataclasses import replace

from prefgui.coach.plan import Expectation, Plan, PlanGroup
from prefgui.rules import Message, Phase, View
from prefgui.ui.controllers.hint_pages import plan_widgets
from prefgui.ui.table.coach_parts import group_widget, section
from prefgui.ui.table.view import TableView


class PlanKeeper:
    def __init__(self, table: TableView) -> None:
        self._table = table
        self._seats: set[int | None] = set()  # whose plans are wanted
        self._kept: tuple[View, Plan] | None = None
        self._shown: object = None
        table.card_scene.arranged.connect(self._follow_table)

    def follow(self, view: View) -> None:
        if view.table.phase is Phase.PLAY:
            self._seats.add(view.seat)

    def follows(self, view: View) -> bool:
        return view.seat in self._seats

    def keep(self, view: View, plan: Plan) -> None:
        self._kept = view, plan
        self._follow_table()

    def interrupted(self) -> None:
        """At a shared screen the plan goes with the hand."""
        if self._table.shared:
            self._kept = None
            self._follow_table()

    def _follow_table(self) -> None:
        table, now = self._table, self._table.card_scene.view
        if table.coach.supposed_frame.isVisible():
            return
        if now is None or now.table.phase is not Phase.PLAY:
            self._seats.clear()
        if self._kept and not (now and _continues(now, self._kept[0])):
            self._kept = None
        wanted: Plan | tuple[PlanGroup, ...] = ()
        if self._kept and now:
            then, plan = self._kept
            wanted = plan if now.table == then.table else _still_true(plan, then, now)
        if (wanted, table.words) == self._shown:
            return
        self._shown = wanted, table.words
        if isinstance(wanted, Plan):
            table.coach.set_plan(plan_widgets(wanted, table))
        else:
            heading = [section(Message("Your plan"), table.words)] if wanted else []
            table.coach.set_plan([*heading, *(group_widget(group, table.art, table.words) for group in wanted)])


def _continues(now: View, then: View) -> bool:
    """Whether the same seat looks at the same deal, no more than a trick later."""
    history = then.table.history
    soon = len(now.table.tricks) <= len(then.table.tricks) + 1 and now.table.phase is Phase.PLAY
    return soon and now.seat == then.seat and now.table.history[: len(history)] == history


def _still_true(plan: Plan, then: View, now: View) -> tuple[PlanGroup, ...]:
    """Until the next turn brings a new plan: the cards that are still held, without claims that may have lapsed."""
    held = {card for hand in now.hands if hand for card in hand}
    lead_lost = any(trick.winner != then.table.turn for trick in now.table.tricks[len(then.table.tricks) :])
    groups = []
    for group in plan.groups:
        cards = tuple(card for card in group.cards if card in held)
        shared_tricks = 0 < group.tricks < len(group.cards) and cards != group.cards
        if cards and not shared_tricks and not (lead_lost and group.expectation is Expectation.SURE_NOW):
            groups.append(replace(group, cards=cards))
    return tuple(groups)
