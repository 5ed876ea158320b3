"""What can stand in the way of a move."""

from typing import Literal

Obstacle = Literal[
    "game_over",
    "clue_first",
    "guessing_now",
    "cover_first",
    "no_more_clues",
    "not_your_turn",
    "side_needed",
    "bad_number",
    "not_on_board",
    "already_covered",
    "guess_first",
    "wrong_cover",
    "cover_required",
    "already_tried",
    "nothing_to_find",
    "no_penalty",
    "not_timed",
    "no_retiring",
]

_MESSAGES: dict[Obstacle, str] = {
    "game_over": "The game is over (C11, D7).",
    "clue_first": "A turn opens with a clue (C5).",
    "guessing_now": "A clue is being guessed (C6).",
    "cover_first": "An agent is to be covered first (P1, K3).",
    "no_more_clues": "In sudden death there are only guesses (D10).",
    "not_your_turn": "It is the other side's move (C5, D3, D4).",
    "side_needed": "Either side may move, so say which does with by= (D3, D10).",
    "bad_number": "A clue's number is 0 to 9, or unlimited (C5).",
    "not_on_board": "{word} is not on the board (C6).",
    "already_covered": "{word} is already covered (C6).",
    "guess_first": "At least one guess must be made (C8, D5).",
    "wrong_cover": "{word} is not an agent of the side to be covered (P1, K3).",
    "cover_required": "One of the dummy's agents must be covered (K3).",
    "already_tried": "{word} is marked as a bystander against this side (D6).",
    "nothing_to_find": "This side has no agents left to find (D10).",
    "no_penalty": "There is no clue to penalize: each is penalized only once (P1, D11).",
    "not_timed": "Duet's first clue and sudden death are not timed (P5).",
    "no_retiring": "Only a side in Duet can retire (D9).",
}


class IllegalMove(Exception):
    """A move that the rules forbid. Its message names the rule."""

    def __init__(self, obstacle: Obstacle, word: str = "") -> None:
        super().__init__(obstacle, word)
        self.obstacle = obstacle
        self.word = word

    def __str__(self) -> str:
        return _MESSAGES[self.obstacle].format(word=self.word)
