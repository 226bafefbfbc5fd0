"""A check for each remark. It takes the truth, the card, the sentence's text and its arguments."""
