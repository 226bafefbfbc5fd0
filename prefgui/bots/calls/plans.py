from prefgui.bots.calls.hand_rater import HandRater


class Holder(HandRater):  # TRANSITIONAL
    plan = HandRater.best_contract
