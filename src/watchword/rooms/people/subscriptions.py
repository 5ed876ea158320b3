"""Who has asked to be told, with their page closed, that it is their move or the game is over."""

from typing import Literal

from msgspec.structs import replace

from watchword.rooms.actions import Action
from watchword.rooms.permissions import allowed, duty, standing
from watchword.rooms.room import Person, Room, Subscription

News = Literal["turn", "over"]


def subscribe(room: Room, new: Subscription) -> Room:
    """A browser has one."""
    room.member(new.token)
    if new in room.subscriptions:
        return room
    others = (
        it for it in room.subscriptions if it.token != new.token and it.endpoint != new.endpoint
    )
    return replace(room, subscriptions=(*others, new))


def drop(room: Room, endpoint: str | None = None) -> Room:
    """That one, and those of browsers that have left."""
    kept = tuple(
        it for it in room.subscriptions if it.endpoint != endpoint and room.bearer(it.token)
    )
    return room if kept == room.subscriptions else replace(room, subscriptions=kept)


def news(before: Room, room: Room, server: str) -> list[tuple[Subscription, News]]:
    """What a change on this server means for those who have no page in sight."""
    told = list[tuple[Subscription, News]]()
    for subscription in room.subscriptions:
        person = room.member(subscription.token)
        if person.is_looking:
            continue
        was = before.find(person.id)
        # Their page seemed to be in sight, but on a server that had died, so it may have missed it.
        cut_off = was and was.is_looking and set(was.servers) - {server, *person.servers}
        if room.games_played > before.games_played:
            told.append((subscription, "over"))
        elif (due := _duty(room, person)) and (cut_off or due != _duty(before, was)):
            told.append((subscription, "turn"))
    return told


def _duty(room: Room, person: Person | None) -> tuple[str, Action] | None:
    if person is None:
        return None
    its = standing(room, person)
    due = duty(room, its, allowed(room, its))
    return due and (room.match.id, due)
