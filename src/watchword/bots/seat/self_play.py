"""Computers in every seat of a room that is only a value, to learn how a game would go."""

from watchword.bots.seat.duties import duty, play
from watchword.protocol.apply import apply
from watchword.protocol.events import Issued
from watchword.protocol.messages import View
from watchword.protocol.show import room_view, seat_view
from watchword.rooms.match import Match
from watchword.rooms.moment import Moment, RoomLimits
from watchword.rooms.people.seating import fill_seats
from watchword.rooms.play.dealing import begin
from watchword.rooms.room import Room
from watchword.rooms.settings import Settings
from watchword.rules import Game

_MOMENT = Moment(0, "", {}, RoomLimits())


def with_computers(game: Game, settings: Settings, match: Match) -> Room:
    room = fill_seats(Room("", "", settings), "normal", "Computer", _MOMENT)
    return begin(room, game, match, _MOMENT)


def trial(game: Game, settings: Settings) -> Room:
    return with_computers(game, settings, Match(id="trial", mistakes=settings.mistakes))


def play_out(game: Game, settings: Settings) -> Room:
    """The room once the game is over."""
    room = trial(game, settings)
    while room.in_play:
        room = next_move(room)
    return room


def next_move(room: Room) -> Room:
    views = ((p.id, View(room_view(room), seat_view(room, p))) for p in room.people)
    mover, view = next((mover, view) for mover, view in views if duty(view))
    (command,) = play(view)
    return apply(room, Issued(mover, command), _MOMENT)
