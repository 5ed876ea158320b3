"""Challenging a clue (P1, P2, D11). Each stage has a deadline, so none can hold up the game."""

from collections import Counter

from msgspec.structs import replace

from watchword.rooms.kind import patience
from watchword.rooms.match import Challenge, Entry
from watchword.rooms.moment import Moment
from watchword.rooms.play import clock
from watchword.rooms.play.clues import rule_on
from watchword.rooms.play.moves import advance
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import GUESSES_FOR, WATCHING
from watchword.rules import Side, opposite

STAGE_SECONDS = 30


def challenge(room: Room, person: Person, moment: Moment) -> Room:
    room = room.with_match(
        challenge=Challenge(person.id, moment.now + patience(room, STAGE_SECONDS)),
        unchallengeable=True,
    )
    return clock.sync(room.with_remark(Entry("challenge", room.dealt.turn, person.name)), moment)


def answer_challenge(room: Room, person: Person, concede: bool, moment: Moment) -> Room:
    room = room.with_remark(
        Entry("concede" if concede else "dispute", room.dealt.turn, person.name)
    )
    return _penalize(room, moment) if concede else _open_vote(room, moment)


def vote(room: Room, person: Person, invalid: bool, moment: Moment) -> Room:
    pending = _pending(room)
    pending = replace(pending, votes=pending.votes | {person.id: invalid})
    room = room.with_match(challenge=pending)
    return _count(room, moment) if len(pending.votes) == len(pending.voters or ()) else room


def run_out(room: Room, moment: Moment) -> Room:
    """A silent clue-giver disputes, and a silent voter abstains."""
    return _open_vote(room, moment) if _pending(room).voters is None else _count(room, moment)


def own_up(room: Room) -> Room:
    """Nothing shows until the guessing is over (P4)."""
    return room.with_match(owned_up=True)


def jury(room: Room) -> tuple[int, ...]:
    """Who votes if the challenge is disputed."""
    return tuple(
        person.id
        for person in room.people
        if not person.absent
        and not person.computer
        and person.seat not in WATCHING
        and person.id != _pending(room).by
        and room.key_seen(person) != room.dealt.turn
    )


def _open_vote(room: Room, moment: Moment) -> Room:
    pending, voters = _pending(room), jury(room)
    pending = replace(pending, voters=voters, ends_at=moment.now + patience(room, STAGE_SECONDS))
    room = room.with_match(challenge=pending)
    return room if voters else _count(room, moment)


def _count(room: Room, moment: Moment) -> Room:
    votes, side = list(_pending(room).votes.values()), room.dealt.turn
    assert side
    against, behind = votes.count(True), votes.count(False)
    lean = _lean(room, side)
    # The host is on one of the teams. The referee is on neither.
    if lean > 0 or (lean == 0 and _referee_doubts(room)):
        remark = Entry("clue_falls", side, votes=(against, behind), tied=lean == 0)
        return _penalize(room.with_remark(remark), moment)
    failed = room.match.failed_challenges
    room = room.with_match(
        challenge=None, failed_challenges=failed | {side: failed.get(side, 0) + 1}
    )
    remark = Entry("clue_stands", side, votes=(against, behind), tied=lean == 0)
    return clock.sync(room.with_remark(remark), moment)


def _lean(room: Room, side: Side) -> int:
    """Above 0 if the vote goes against the clue. Rival teams have one voice each, whatever their
    size, and each is taken to back its own spymaster unless most of its votes say otherwise."""
    leans: Counter[tuple[Side, ...]] = Counter()  # by the teams that the voter plays for
    for voter, invalid in _pending(room).votes.items():
        if person := room.find(voter):
            leans[GUESSES_FOR.get(person.seat, ())] += 1 if invalid else -1
    if not room.dealt.has_rivals:
        return leans.total()
    givers, challengers = leans.pop((side,), 0), leans.pop((opposite(side),), 0)
    impartial = leans.total()  # a shared screen, or the operative of both teams
    return (givers > 0) - (challengers < 0) + (impartial > 0) - (impartial < 0)


def _referee_doubts(room: Room) -> bool:
    game, place = room.dealt, room.match.latest_clue()
    if game.clue is None or game.clue.word is None:
        return False
    guessed = [entry.word for entry in room.match.log[place:] if entry.kind == "guess"]
    visible_then = [word for word in game.words if word not in game.covered or word in guessed]
    ruling = rule_on(room.settings, game.clue.word, visible_then, room.meanings)
    return ruling.verdict != "legal"


def _penalize(room: Room, moment: Moment) -> Room:
    game = room.dealt
    room = advance(
        room.with_match(challenge=None), game.penalize(), Entry("penalty", game.turn), moment
    )
    return clock.sync(room, moment)


def _pending(room: Room) -> Challenge:
    assert room.match.challenge
    return room.match.challenge
