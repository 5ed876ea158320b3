"""The daily board: a co-op game that a room is made with, and the computer gives the clues for."""

from msgspec.structs import replace

from watchword.rooms.match import Daily, Match
from watchword.rooms.moment import Moment
from watchword.rooms.people.membership import join
from watchword.rooms.people.seating import add_computer, sit
from watchword.rooms.play.dealing import begin
from watchword.rooms.room import Room
from watchword.rules import Coop

NAMELESS = "Player"


def set_up(room: Room, board: Coop, daily: Daily, spymaster: str, moment: Moment) -> Room:
    room = replace(room, settings=replace(room.settings, mode="coop"))
    room = add_computer(room, "red_spymaster", "normal", spymaster, moment)
    return begin(room, board, Match(id=moment.secret("game"), daily=daily, hurried=True), moment)


def awaits_operative(room: Room) -> bool:
    return room.match.daily is not None and room.in_play and not room.sitting("red_operative")


def seat_operative(room: Room, token: str, name: str | None, moment: Moment) -> Room:
    room = join(room, token, name or NAMELESS, moment)
    return sit(room, room.member(token), "red_operative")
