from prefgui.coach.phrases import join_sentences
from prefgui.coach.repetition import unless_said
from prefgui.rules import Message


def test_a_text_is_dropped_only_if_every_sentence_of_it_is_said_anyway():
    one, two, three = (Message("Take {n}.", n=n) for n in range(3))
    assert unless_said(join_sentences([two, three]), join_sentences([one, two, three])) == []
    assert unless_said(both := join_sentences([one, two]), two) == [both]
