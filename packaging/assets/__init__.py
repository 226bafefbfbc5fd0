"""The programs that make resources/. Run each in packaging/, as in `python -m assets.cards`."""
