"""A record as the program writes it: one deal played out, and one begun."""

import pytest

from prefgui.records import BadRecord, read
from prefgui.words import Words

CLEAN = """\
format: 1
variant: austrian
options: invite=yes
player 1: Jürgen
player 2: East
player 3: Zoë

deal 1
dealer: 3
hand 1: AH KH QH 9H KD 7D AS 8S QC 7C
hand 2: JH 8H AD JD TD 9D 8D KS 9S 7S
hand 3: TH 7H QS JS TS AC KC TC 9C 8C
talon: QD JC
moves: bid:4 pass pass
moves: discard:7D,7C declare:hearts play home invite start
moves: AH 8H 7H KH JH TH AS 7S TS KD AD JS KS QS 8S JD 8C QD QH 9S 9C 9H 8D TC QC 9D KC AC JC TD

deal 2
dealer: 1
hand 1: TH 7H QS JS TS AC KC TC 9C 8C
hand 2: AH KH QH 9H KD 7D AS 8S QC 7C
hand 3: JH 8H AD JD TD 9D 8D KS 9S 7S
talon: JC QD
moves: hand:1 pass
"""


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


def fault(source, reader=read):
    with pytest.raises(BadRecord) as bad:
        reader(source)
    return Words(names=bad.value.names)(bad.value.reason)


def warnings(record):
    return [Words()(warning) for warning in record.warnings]
