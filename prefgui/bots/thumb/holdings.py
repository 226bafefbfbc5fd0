from prefgui.bots.heuristics.holdings import when_led as when_led  # TRANSITIONAL
from prefgui.bots.masks import WHOLE_SUIT as WHOLE_SUIT
from prefgui.bots.masks import holding as holding
from prefgui.rules.cards import mask

mask_of = mask
