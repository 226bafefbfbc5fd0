# TRANSITIONAL: the whole file
from prefgui.coach.phrases import join_sentences

paragraph = join_sentences
__all__ = ["paragraph"]
