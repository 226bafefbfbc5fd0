"""Short lessons that are played at the table. `script` says how one is written, and `courses` gives their order."""
