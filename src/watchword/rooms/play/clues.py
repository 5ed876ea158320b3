"""Giving a clue past the referee, and asking the rival about it (V1 to V15)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from watchword.rooms.kind import patience
from watchword.rooms.match import Entry, Question
from watchword.rooms.moment import Moment
from watchword.rooms.play.moves import acting_side, advance
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import GUESSES_FOR, KEY_SIDE, SPYMASTERS
from watchword.rooms.settings import Settings
from watchword.rooms.text import clean
from watchword.rules import Number, Side, fold, opposite
from watchword.words import spelling
from watchword.words.pictures import is_picture
from watchword.words.referee import FlexibleRules, Referee, Ruling
from watchword.words.referee.meanings import check_meanings

ANSWER_SECONDS = 45
MOST_ANSWERS = 50

# How a clue can come to be given: as it is, by insisting against a doubt, by asking the rival,
# by overruling the referee where there is no rival to ask, or not at all.
Way = Literal["give", "insist", "ask", "overrule", "refused", "never"]


def referee(settings: Settings) -> Referee:
    flexible = FlexibleRules(
        compounds=settings.compounds,
        names=settings.names,
        abbreviations=settings.abbreviations,
        sound_alikes=settings.sound_alikes,
        rhymes=settings.rhymes,
    )
    return Referee(settings.language, flexible)


def words_among(cards: Iterable[str]) -> list[str]:
    """A clue may name what a picture shows (I3), so the referee is shown none."""
    return [card for card in cards if not is_picture(card)]


def rival(room: Room, side: Side) -> Person | None:
    """The other spymaster, if there is one who might answer."""
    for person in room.people:
        if person.seat in SPYMASTERS and KEY_SIDE[person.seat] == opposite(side):
            return None if person.absent else person
    return None


@lru_cache(maxsize=512)  # a clue is checked as it is typed, and again as it is given
def _ruling(settings: Settings, word: str, visible: tuple[str, ...]) -> Ruling:
    return referee(settings).check(word, words_among(visible))


def rule_on(
    settings: Settings, word: str, visible: Sequence[str], meanings: Mapping[str, str]
) -> Ruling:
    ruling = _ruling(settings, word, tuple(visible))
    if ruling.verdict == "illegal" or not meanings:
        return ruling
    in_sight = {card: meanings[card] for card in visible if card in meanings}
    return check_meanings(referee(settings), word, in_sight) or ruling


def judge(room: Room, side: Side, word: str, moment: Moment) -> tuple[Ruling, Way]:
    word = clean(word, moment.limits.clue_length)
    ruling = rule_on(room.settings, word, room.dealt.visible, room.meanings)
    answer = _answer(room, side, word)
    if ruling.verdict == "illegal" and ruling.code in ("visible_word", "no_word"):
        return ruling, "never"
    if answer == "refused":
        return ruling, "refused"
    if answer == "allowed" or ruling.verdict == "legal":
        return ruling, "give"
    if ruling.verdict == "doubtful":
        return ruling, "insist"
    return ruling, "ask" if rival(room, side) and answer != "unanswered" else "overrule"


def give_clue(
    room: Room,
    person: Person,
    word: str | None,
    number: Number,
    moment: Moment,
    *,
    side: Side | None = None,
    insist: bool = False,
    meant: tuple[int, ...] = (),
) -> Room:
    game, at_screen = room.dealt, person.seat == "table"
    own = game.clue_givers if at_screen else (KEY_SIDE[person.seat],)
    side = acting_side(game.clue_givers, own, side)
    overruled = False
    if word is not None:
        word = clean(word, moment.limits.clue_length)
        ruling, way = judge(room, side, word, moment)
        if way != "give" and not (insist and way in ("insist", "overrule")):
            raise _refusal(ruling, way)
        overruled = way == "overrule"
    elif not (room.settings.spoken_clues or room.has_shared_screen):
        raise Refusal("clue_word_needed")
    elif any(game.partners.get(it) == side for it in _computer_guessers(room)):
        raise Refusal("computer_cannot_hear")

    entry = Entry("clue", side, person.name, word, number, overruled=overruled)
    allowed = word is not None and _answer(room, side, word) == "allowed"
    room = advance(room, game.give_clue(word, number, side), entry, moment)
    if allowed:
        room = room.with_match(unchallengeable=True)
    return note_meant(room, person, meant) if meant and not at_screen else room


def note_meant(room: Room, person: Person, cards: Iterable[int]) -> Room:
    """Privately note the words that the side's latest clue was meant for."""
    place = room.match.latest_clue(KEY_SIDE[person.seat])
    if place is None:
        raise Refusal("not_now")
    meant = tuple(sorted(set(cards)))
    for card in meant:
        room.dealt.word_at(card)
    return room.with_match(meant=room.match.meant | {place: meant})


def ask_rival(room: Room, person: Person, word: str, moment: Moment) -> Room:
    """Nothing waits for the answer: the asker may give another clue meanwhile."""
    side, word = KEY_SIDE[person.seat], clean(word, moment.limits.clue_length)
    ruling, way = judge(room, side, word, moment)
    if way == "never":
        raise _refusal(ruling, way)
    ends_at = moment.now + patience(room, ANSWER_SECONDS)
    return room.with_match(question=Question(side, word, ends_at))


def answer_rival(room: Room, word: str, allowed: bool) -> Room:
    if room.match.question is None or room.match.question.word != word:
        raise Refusal("stale")
    return settle_question(room, "allowed" if allowed else "refused")


def settle_question(room: Room, answer: Literal["allowed", "refused", "unanswered"]) -> Room:
    question = room.match.question
    assert question
    if answer == "unanswered" and _answer(room, question.side, question.word) == "refused":
        answer = "refused"  # asking again until the rival tires of it overturns nothing
    question = replace(question, answer=answer)
    answered = (*room.match.answered, question)[-MOST_ANSWERS:]
    return room.with_match(question=question, answered=answered)


def _computer_guessers(room: Room) -> list[Side]:
    return [side for seat in room.computer_seats for side in GUESSES_FOR.get(seat, ())]


def _answer(room: Room, side: Side, word: str) -> str | None:
    for question in reversed(room.match.answered):
        # A yes is for that very word. A no is not to be got round with a full stop or an accent.
        same = _letters if question.answer == "refused" else fold
        if question.side == side and same(question.word) == same(word):
            return question.answer
    return None


def _letters(word: str) -> str:
    return spelling.unaccented("".join(spelling.split(word)))


def _refusal(ruling: Ruling, way: Way) -> Refusal:
    if way == "refused":
        return Refusal("clue_refused")
    code: Literal["clue_doubtful", "clue_illegal"]
    code = "clue_doubtful" if way == "insist" else "clue_illegal"
    return Refusal(code, ruling=ruling.code or "", word=ruling.word)
