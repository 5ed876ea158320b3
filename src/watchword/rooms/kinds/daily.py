"""A daily board: a co-op game that a room is made with, for one person and the computer."""

from msgspec.structs import replace

from watchword.rooms.match import Daily, Match
from watchword.rooms.moment import Moment
from watchword.rooms.people.membership import NAMELESS, admit
from watchword.rooms.people.seating import add_computer, sit
from watchword.rooms.play.dealing import begin
from watchword.rooms.room import Room
from watchword.rules import Coop


def set_up(room: Room, board: Coop, daily: Daily, computer: str, moment: Moment) -> Room:
    room = replace(room, settings=replace(room.settings, mode="coop"))
    seat = next(seat for seat in room.seating.seats if seat != daily.seat)
    room = add_computer(room, seat, "normal", computer, moment)
    return begin(room, board, Match(id=moment.secret("game"), daily=daily, hurried=True), moment)


def awaits_player(room: Room) -> bool:
    daily = room.match.daily
    return daily is not None and room.in_play and not room.sitting(daily.seat)


def seat_player(room: Room, token: str, name: str | None, moment: Moment) -> Room:
    assert room.match.daily
    seat, log = room.match.daily.seat, room.match.log
    if (person := room.bearer(token)) is None:
        room, person = admit(room, name or NAMELESS, moment, token=token)
    room = sit(room, person, seat)
    return room if log else room.with_match(log=log)  # at the start, the key is no news
