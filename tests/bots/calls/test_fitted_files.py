"""The shipped networks of the rare contracts fit the examples that the training makes today."""

from random import Random

import pytest

from assets.networks import values


@pytest.mark.parametrize(("name", "most"), [("uno", 0.09), ("row", 0.25)])
def test_the_log_loss_on_new_deals_is_low(name, most, monkeypatch):
    monkeypatch.setitem(values.DEALS, name, 1000)
    examples, _ = values.solved_examples(name, Random("not fitted to"))
    assert values.shipped_loss(name, examples) < most
