"""How the computer chooses a clue or a guess. It knows nothing of rooms."""
