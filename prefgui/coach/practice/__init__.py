"""Practice: the skills, how a person played a deal, and positions to answer. Only `skills` is quick to import."""
