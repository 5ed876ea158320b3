"""A game in a room: dealing, moves, clues and clocks."""
