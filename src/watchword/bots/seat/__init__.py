"""A computer in a seat: it is given the view that a person there would get, and sends commands."""

from watchword.bots.seat.duties import Duty, duty, moves, play, unfamiliarity

__all__ = ["Duty", "duty", "moves", "play", "unfamiliarity"]
