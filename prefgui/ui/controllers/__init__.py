"""They turn a game into what the table shows, and the player's input into moves."""
