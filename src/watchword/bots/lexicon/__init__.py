"""What the computer knows about words: their meanings, and how one calls up another."""
