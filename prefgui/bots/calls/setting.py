from prefgui.bots.calls.table_model import model_of

setting_of = model_of  # TRANSITIONAL
