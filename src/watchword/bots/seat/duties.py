"""What a seat asks of its computer now, and the commands that answer it."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from watchword.bots.advisor import LANGUAGES, Advisor
from watchword.bots.seat.clues import choose_clue, choose_cover, explain_clue
from watchword.bots.seat.guesses import choose_guess, explain_guess, explain_stop, suggest_guesses
from watchword.protocol import commands as c
from watchword.protocol.events import Issued
from watchword.protocol.messages import View
from watchword.protocol.views import GameView, PersonView, RoomView, SeatView
from watchword.rooms.play.clues import rule_on
from watchword.rooms.seats import GUESSES_FOR, KEY_SIDE, SPYMASTERS, Style
from watchword.rooms.settings import Settings
from watchword.rooms.thoughts import Thought
from watchword.rules import Side

KNOWN_ENOUGH = 0.85  # of a room's words

Task = Literal["answer_rival", "answer_challenge", "cover", "give_clue", "guess", "mark"]

# How many times longer than a guess each takes, so that people can follow. The first that is due
# is the one done.
_PAUSES: dict[Task, float] = {
    "answer_rival": 0.7,
    "answer_challenge": 1,
    "cover": 1,
    "give_clue": 1.3,
    "guess": 1,
    "mark": 0.7,
}
_FIRST_CLUE_PAUSE = 3  # people read the board, and may swap a word
_HURRIED_PAUSE = 0.15  # just long enough to see each card turn


class Duty(NamedTuple):
    """What there is to do. While it stays equal, there is nothing new to think about."""

    task: Task
    game: str
    step: int
    question: float | None
    pause: float


def duty(view: View) -> Duty | None:
    game, you = view.room.game, view.you
    if game is None or you is None:
        return None
    me = _me(view.room, you)
    fellows = [p for p in view.room.people if p.seat == me.seat and not p.absent]
    # Beside people it only suggests, and of several computers in a seat the first one plays.
    if me is not next(person for person in fellows if person.computer):
        return None
    tasks: Sequence[Task] = list(_PAUSES) if all(p.computer for p in fellows) else ["mark"]
    task = next((task for task in tasks if task in you.can), None)
    if task == "guess" and me.seat in SPYMASTERS:
        return None  # tapping for the team is for people who can hear it
    if task == "guess" and _is_left_blind(view.room, game, me, you):
        return None
    if task is None or (game.clock and game.clock.strict and game.clock.paused):
        return None
    if task == "give_clue" and not game.hurried and _a_person_may_begin(view.room, game):
        return None
    opening = task == "give_clue" and all(entry.kind != "clue" for entry in game.log)
    pause = _HURRIED_PAUSE if game.hurried else _FIRST_CLUE_PAUSE if opening else _PAUSES[task]
    asked = you.question.ends_at if you.question and task == "answer_rival" else None
    return Duty(task, game.id, game.step, asked, pause)


def play(view: View, refused: Sequence[str] = ()) -> list[c.GameCommand]:
    """The commands for the duty. Their ids come from it, so that a repeat applies once."""
    due, room, game, you = duty(view), view.room, view.room.game, view.you
    if due is None or game is None or you is None:
        return []
    me = _me(room, you)
    advisor = advisor_for(room.settings, _style(room, me))
    id_ = f"{game.id[:8]} {game.step} {due.task}"
    match due.task:
        case "answer_rival":
            assert you.question
            word = you.question.word
            allowed = _may_stand(room, game, word)
            id_ = f"{game.id[:8]} {due.question}"
            return [c.AnswerRival(id=id_, game=game.id, word=word, allowed=allowed)]
        case "answer_challenge":
            given = game.clue.word if game.clue else None
            concede = given is not None and not _may_stand(room, game, given)
            return [c.AnswerChallenge(id=id_, game=game.id, step=game.step, concede=concede)]
        case "cover":
            card = choose_cover(advisor, game, you)
            return [c.Cover(id=id_, game=game.id, step=game.step, card=card)]
        case "give_clue":
            clue = choose_clue(advisor, game, you, refused)
            return [
                c.GiveClue(
                    id=id_,
                    game=game.id,
                    step=game.step,
                    word=clue.word,
                    number=clue.number,
                    meant=tuple(map(game.words.index, clue.targets)),
                    insist=True,  # a doubt, under the room's own rules, must not stop the game
                )
            ]
    side = _guessing(game, me)
    if due.task == "mark":
        marked = {mark.card for mark in game.marks if mark.person == you.id}
        changes = sorted(marked ^ set(suggest_guesses(advisor, game, you, side)))
        return [
            c.Mark(id=f"{id_} {card}", game=game.id, card=card, marked=card not in marked)
            for card in changes
        ]
    guess = choose_guess(advisor, game, you, side)
    if guess is None:
        return [c.EndTurn(id=id_, game=game.id, step=game.step)]
    return [c.Guess(id=id_, game=game.id, step=game.step, card=guess)]


def moves(view: View, refused: Sequence[str] = ()) -> list[Issued]:
    """The commands for the duty, each with the thought behind it."""
    you = view.you
    return [Issued(you.id, it, _explain(view, it)) for it in play(view, refused)] if you else []


def _explain(view: View, command: c.GameCommand) -> Thought | None:
    game, you = view.room.game, view.you
    assert game
    assert you
    me = _me(view.room, you)
    advisor = advisor_for(view.room.settings, _style(view.room, me))
    match command:
        case c.GiveClue(word=str(clue)):
            plain = _advisor(advisor.language, advisor.style, False)  # it meant no pun
            return explain_clue(plain, clue, game.words, command.meant)
        case c.Guess():
            return explain_guess(advisor, game, _guessing(game, me), command.card)
        case c.EndTurn():
            return explain_stop(game, _guessing(game, me))
    return None


def unfamiliarity(language: str, words: Sequence[str]) -> Literal["language", "words"] | None:
    """What the room should be warned of before it plays with the computer."""
    if language not in LANGUAGES:
        return "language"
    sample = words[:: len(words) // 500 + 1]
    known = sum(map(_advisor(language, "normal", False).knows, sample))
    return "words" if known < KNOWN_ENOUGH * len(sample) else None


def advisor_for(settings: Settings, style: Style = "normal") -> Advisor:
    return _advisor(settings.language, style, settings.sound_alikes)


@cache
def _advisor(language: str, style: Style, sound_alikes: bool) -> Advisor:
    return Advisor(language if language in LANGUAGES else "en", style, sound_alikes=sound_alikes)


def _style(room: RoomView, me: PersonView) -> Style:
    """Against children, a team that has nobody of theirs plays as a novice."""
    theirs = {side for person in room.people if not person.computer for side in _sides(person)}
    is_rival = theirs.isdisjoint(_sides(me)) and not theirs.isdisjoint(("red", "blue"))
    return "novice" if room.settings.children and is_rival else me.computer or "normal"


def _sides(person: PersonView) -> tuple[Side, ...]:
    seat = person.seat
    return (KEY_SIDE[seat],) if seat in KEY_SIDE else GUESSES_FOR.get(seat, ())


def _guessing(game: GameView, me: PersonView) -> Side:
    return next(side for side in game.guessers if side in GUESSES_FOR[me.seat])


def _is_left_blind(room: RoomView, game: GameView, me: PersonView, you: SeatView) -> bool:
    """A spoken clue's first guess waits for the people who heard it, even if they are away."""
    spoken = game.clue is not None and game.clue.word is None and "end_turn" not in you.can
    return spoken and any(p.seat == me.seat and not p.computer for p in room.people)


def _me(room: RoomView, you: SeatView) -> PersonView:
    return next(person for person in room.people if person.id == you.id)


def _a_person_may_begin(room: RoomView, game: GameView) -> bool:
    """Where either side may give the clue (D3), a person could be halfway through typing one."""
    return any(
        KEY_SIDE.get(person.seat) in game.clue_givers and not (person.computer or person.absent)
        for person in room.people
    )


def _may_stand(room: RoomView, game: GameView, clue: str) -> bool:
    visible = [word for word, cover in zip(game.words, game.covers, strict=True) if not cover]
    meanings = {game.words[card]: meaning for card, meaning in game.meanings.items()}
    return rule_on(room.settings, clue, visible, meanings).verdict != "illegal"
