"""Messages into the player's language and suits."""

from prefgui.words.bidi import isolated
from prefgui.words.catalogue import LANGUAGES, system_language
from prefgui.words.rendering import Words

__all__ = ["LANGUAGES", "Words", "isolated", "system_language"]
