"""The one way into a room: an event and a moment give the next room, or a refusal."""

from typing import assert_never

from msgspec.structs import replace

from watchword.protocol import commands as c
from watchword.protocol.events import (
    Arrival,
    BrowserAdded,
    Divided,
    Event,
    Familiarity,
    Issued,
    LinkKept,
    RollCalled,
    SignedOut,
    Subscribed,
    TableGone,
    Tick,
    Unsubscribed,
    WordsSet,
)
from watchword.rooms import configuring, deadlines
from watchword.rooms.kinds import classroom, daily
from watchword.rooms.match import LONGEST_LOG
from watchword.rooms.moment import Moment
from watchword.rooms.people import (
    attendance,
    browsers,
    chat,
    claims,
    door,
    membership,
    moderation,
    ownership,
    passes,
    seating,
    subscriptions,
    tally,
)
from watchword.rooms.permissions import require
from watchword.rooms.play import challenge, clock, clues, dealing, moves, outages, own_words
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room

MOST_RECEIPTS = 8  # a person


def apply(room: Room, event: Event, moment: Moment) -> Room:
    """The same room, and not a copy, where the event changes nothing."""
    before = room
    match event:
        case Issued():
            room = _obey(room, room.person(event.person), event.command, moment)
            if event.thought and len(room.match.log) > (place := len(before.match.log)):
                room = room.with_match(thoughts=room.match.thoughts | {place: event.thought})
        case Tick():
            room = attendance.take(
                room, event.server, event.here, event.hidden, event.alive, moment
            )
            room = attendance.note_servers(room, event.server, event.watched, event.alive)
            room = deadlines.catch_up(outages.excuse(room, event.outages), moment)
        case Arrival():
            room = _arrive(room, event, moment)
        case SignedOut():
            room = browsers.sign_out(room, event.token)
        case LinkKept():
            room = passes.keep_link(room, room.member(event.token), event.link)
        case Subscribed():
            room = subscriptions.subscribe(room, event.subscription)
        case Unsubscribed():
            room = subscriptions.drop(room, event.endpoint)
        case WordsSet():
            require(room, owner := room.member(event.token), "set_words")
            room = own_words.set_own_words(
                room, owner, event.words, event.per_board, event.meanings, event.show_meanings
            )
        case Divided():
            host = room.person(event.person)
            if not has_obeyed(room, host, event.command):
                room = classroom.gather(_accept(room, host, event.command))
                room = replace(room, tables=event.tables)
        case RollCalled():
            room = classroom.follow(room, event.roll, moment)
        case BrowserAdded():
            room = browsers.carry(room, room.member(event.known), event.token)
        case TableGone():
            room = classroom.drop_table(room, event.code)
        case Familiarity():
            if event.unfamiliar != room.unfamiliar:
                room = replace(room, unfamiliar=event.unfamiliar)
        case _:
            assert_never(event)
    if len(room.match.log) > max(len(before.match.log), LONGEST_LOG) and not isinstance(
        event, Tick
    ):
        raise Refusal("game_too_long")
    return _tidy(room, before, moment)


def has_obeyed(room: Room, person: Person, command: c.Command) -> bool:
    return command.id in room.receipts.get(person.id, ())


def _tidy(room: Room, before: Room, moment: Moment) -> Room:
    """What follows from a change, whichever event made it."""
    if (room.people, room.tables, room.owner) != (before.people, before.tables, before.owner):
        room = classroom.seat_latecomers(ownership.settle(claims.drop_lapsed(room), moment))
        room = door.drop_knocks(subscriptions.drop(room))
    if room.people is not before.people or room.match.id != before.match.id:
        room = attendance.note_players(room, before)
    if room.match.log is not before.match.log:
        room = _date_log(room, len(before.match.log) * (room.match.id == before.match.id), moment)
    if room.game is not before.game:
        room = chat.deliver_held(room, moment)
    return passes.offer_seats(deadlines.end_abandoned_pause(room, moment), moment)


def _date_log(room: Room, dated: int, moment: Moment) -> Room:
    log, now = room.match.log, int(moment.now)
    return room.with_match(log=(*log[:dated], *(replace(entry, at=now) for entry in log[dated:])))


def _arrive(room: Room, arrival: Arrival, moment: Moment) -> Room:
    token = arrival.token
    if daily.awaits_player(room):
        return daily.seat_player(room, token, arrival.name, moment)
    after = door.arrive(room, token, arrival.name, arrival.pass_code, arrival.link, moment)
    if after.owner and not after.find(after.owner):  # its last browser would be someone else's
        raise Refusal("owners_browser")
    at_table = any(table.code == arrival.table for table in room.tables)
    is_new = not (room.bearer(token) or arrival.link)
    if arrival.table and at_table and is_new and (newcomer := after.bearer(token)):
        return classroom.move(after, newcomer, arrival.table)
    return after


def _obey(
    room: Room, person: Person, command: c.RoomCommand | c.GameCommand, moment: Moment
) -> Room:
    if has_obeyed(room, person, command):
        return room
    if isinstance(command, c.InGame) and command.game != room.match.id:
        raise Refusal("stale")
    if isinstance(command, c.Move) and command.step != room.match.step:
        raise Refusal("stale")
    room = _accept(room, person, command)
    if room.match.hurried and isinstance(command, c.Move) and not person.computer:
        room = room.with_match(hurried=False)
    if isinstance(command, c.InGame):
        return _play(room, person, command, moment)
    return _arrange(room, person, command, moment)


def _accept(room: Room, person: Person, command: c.Command) -> Room:
    require(room, person, command.action)
    receipts = (*room.receipts.get(person.id, ()), command.id)[-MOST_RECEIPTS:]
    return replace(room, receipts=room.receipts | {person.id: receipts})


def _play(room: Room, person: Person, command: c.GameCommand, moment: Moment) -> Room:
    match command:
        case c.Guess():
            return moves.guess(room, person, command.card, command.side, moment)
        case c.GiveClue():
            return clues.give_clue(
                room,
                person,
                command.word,
                command.number,
                moment,
                side=command.side,
                insist=command.insist,
                meant=command.meant,
            )
        case c.Mark():
            return moves.mark(room, person, command.card, command.marked)
        case c.EndTurn():
            return moves.end_turn(room, person, moment)
        case c.Cover():
            return moves.cover(room, person, command.card, moment)
        case c.SkipCover():
            return moves.skip_cover(room, person, moment)
        case c.Retire():
            return moves.retire(room, person, moment)
        case c.NoteMeant():
            return clues.note_meant(room, person, command.cards)
        case c.AskRival():
            return clues.ask_rival(room, person, command.word, moment)
        case c.AnswerRival():
            return clues.answer_rival(room, command.word, command.allowed)
        case c.Challenge():
            return challenge.challenge(room, person, moment)
        case c.AnswerChallenge():
            return challenge.answer_challenge(room, person, command.concede, moment)
        case c.Vote():
            return challenge.vote(room, person, command.invalid, moment)
        case c.OwnUp():
            return challenge.own_up(room)
        case c.TurnHourglass():
            return clock.turn_hourglass(room, moment)
        case c.Pause():
            return clock.pause(room, command.paused, moment)
        case c.Hurry():
            return room.with_match(hurried=True)
        case c.SwapWord():
            return dealing.swap_word(room, person, command.card, moment)
        case c.Abandon():
            return dealing.open_lobby(room)
        case _:
            assert_never(command)


def _arrange(room: Room, person: Person, command: c.RoomCommand, moment: Moment) -> Room:
    match command:
        case c.Say():
            return chat.say(room, person, command.text, command.to, moment)
        case c.Rename():
            return membership.rename(room, person, command.name, moment)
        case c.Leave():
            return membership.leave(room, person)
        case c.Remove():
            return moderation.remove(room, person, room.person(command.person))
        case c.RenamePerson():
            return moderation.rename(room, room.person(command.person), command.name, moment)
        case c.Mute():
            return moderation.mute(room, room.person(command.person), command.muted)
        case c.AnswerKnock():
            return door.answer_knock(room, command.knock, command.allowed, moment)
        case c.PassHost():
            return ownership.hand_over(room, person, room.person(command.person))
        case c.CarrySeat():
            return passes.offer_carry(room, person, moment)
        case c.ClaimSeat():
            return claims.claim(room, person, room.person(command.person))
        case c.AnswerClaim():
            return claims.answer(room, person, command.by, command.allowed)
        case c.TakeSeat():
            return seating.take_seat(room, person, command.seat)
        case c.AssignSeat():
            return seating.assign_seat(room, room.person(command.person), command.seat)
        case c.Shuffle():
            return seating.shuffle(room, moment)
        case c.AddComputer():
            name = _computers_name(room, person, command.name)
            return seating.add_computer(room, command.seat, command.style, name, moment)
        case c.FillSeats():
            name = _computers_name(room, person, command.name)
            return seating.fill_seats(room, command.style, name, moment)
        case c.Configure():
            return configuring.configure(room, person, command.settings, moment)
        case c.ResetTally():
            return tally.reset(room)
        case c.Gather():
            return classroom.gather(room)
        case c.MoveToGroup():
            return classroom.move(room, room.person(command.person), command.group)
        case c.StartGroups():
            return room  # each table is sent a `start` of its own
        case c.Start():
            return dealing.start(room, command.rotate, moment)
        case c.OpenLobby():
            return dealing.open_lobby(room, command.new_spymasters)
        case c.RevokeSeat():
            return dealing.revoke_seat(room, command.seat, moment)
        case _:
            assert_never(command)


def _computers_name(room: Room, host: Person, wanted: str) -> str:
    """Whoever has seen a key may write nothing that others read (P4)."""
    return c.COMPUTER if room.key_seen(host) else wanted
