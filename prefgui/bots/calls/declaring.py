from prefgui.bots.calls.declarer_calls import DISCARDS_TRIED as DISCARDS_TRIED  # TRANSITIONAL
