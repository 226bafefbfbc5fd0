"""The drawing kit that the cards and the portraits share."""
