from prefgui.bots.heuristics import advise as advise  # TRANSITIONAL
