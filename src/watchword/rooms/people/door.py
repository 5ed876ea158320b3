"""Who is let in: a browser that the room knows, one with a secret, and newcomers."""

from msgspec.structs import replace

from watchword.rooms.kind import patience
from watchword.rooms.moment import Moment
from watchword.rooms.people import claims, membership, moderation, passes
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Knock, Room
from watchword.rooms.text import clean

KNOCK_SECONDS = 3600


def arrive(
    room: Room,
    token: str,
    name: str | None,
    pass_code: str | None,
    link: str | None,
    moment: Moment,
) -> Room:
    if (owner := room.displaced) and (token in owner.browsers or (link and link == owner.link)):
        room = claims.reinstate_owner(room, owner, moment)
    if token in room.barred:
        raise Refusal("removed")
    if link:
        return passes.follow_link(room, link, token)
    # A page that is reloaded may offer its pass again.
    if room.bearer(token) and all(pass_.code != pass_code for pass_ in room.passes):
        return room
    if pass_code:
        return passes.redeem(room, pass_code, token, name, moment)
    if room.settings.room_locked:
        raise Refusal("room_locked")
    if any(knock.token == token for knock in room.knocks):
        return room if room.settings.newcomers_wait else _let_in(room, token, moment)
    if name is None:
        raise room.name_needed()
    if room.settings.newcomers_wait:
        return _knock(room, token, name, moment)
    return membership.join(room, token, name, moment)


def answer_knock(room: Room, knock_id: str, allowed: bool, moment: Moment) -> Room:
    knock = next((knock for knock in room.knocks if knock.id == knock_id), None)
    if knock is None:
        raise Refusal("stale")
    if allowed:
        return _let_in(room, knock.token, moment)
    return moderation.bar(_without_knock(room, knock.token), (knock.token,))


def drop_knocks(room: Room) -> Room:
    """Those of browsers that have come in another way. A no would bar someone who is inside."""
    knocks = tuple(knock for knock in room.knocks if not room.bearer(knock.token))
    return room if knocks == room.knocks else replace(room, knocks=knocks)


def _knock(room: Room, token: str, name: str, moment: Moment) -> Room:
    since = moment.now - patience(room, KNOCK_SECONDS)
    others = [knock for knock in room.knocks if knock.at > since]
    if len(others) >= moment.limits.people:
        raise Refusal("room_full")
    knock = Knock(moment.secret("knock"), token, clean(name, moment.limits.name_length), moment.now)
    return replace(room, knocks=(*others, knock))


def _let_in(room: Room, token: str, moment: Moment) -> Room:
    name = next(knock.name for knock in room.knocks if knock.token == token)
    return membership.join(_without_knock(room, token), token, name, moment)


def _without_knock(room: Room, token: str) -> Room:
    return replace(room, knocks=tuple(knock for knock in room.knocks if knock.token != token))
