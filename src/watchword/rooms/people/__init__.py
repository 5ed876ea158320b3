"""Who is in a room, where they sit, and what they say."""
