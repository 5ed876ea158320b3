"""A room's own words, and their meanings."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from watchword.rooms.permissions import allowed, standing
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.rooms.text import clean
from watchword.rules import fold
from watchword.words.lists import MAX_MEANING_LENGTH, MAX_WORD_LENGTH
from watchword.words.pictures import is_picture


def sift(words: Sequence[str], meanings: Sequence[str] = ()) -> dict[str, str]:
    """Each word as it is kept, with its meaning or none. This is the slow part of saving a list."""
    if meanings and len(meanings) != len(words):
        raise Refusal("malformed", detail="`meanings` must have one entry for each word")
    kept: dict[str, tuple[str, str]] = {}
    for given, meaning in zip(words, meanings or [""] * len(words), strict=True):
        if not is_picture(word := clean(given, MAX_WORD_LENGTH)):
            meaning = meaning.strip() and clean(meaning, MAX_MEANING_LENGTH)
            kept.setdefault(fold(word), (word, meaning))
    return dict(kept.values())


def set_own_words(
    room: Room,
    owner: Person,
    words: tuple[str, ...],
    per_board: int,
    meanings: dict[str, str] | None,
    show_meanings: bool | None,
) -> Room:
    """The words have been sifted. With no `meanings`, the words that stay keep theirs."""
    if len(words) < per_board:
        raise Refusal("too_few_words", have=len(words), need=per_board)
    deck, settings = room.deck, room.settings
    gone = set(deck.own).difference(words)
    if meanings is None:
        meanings = {word: its for word, its in deck.meanings.items() if word not in gone}
    if room.key_seen(owner) and "say" not in allowed(room, standing(room, owner)):
        _refuse_a_message(room, meanings)
    forgotten = set(map(fold, gone)) if deck.used else ()
    used = tuple(word for word in deck.used if word not in forgotten)
    shown = settings.show_meanings if show_meanings is None else show_meanings
    return replace(
        room,
        deck=replace(deck, own=words, used=used, meanings=meanings),
        settings=replace(settings, own_per_board=per_board, show_meanings=shown),
    )


def _refuse_a_message(room: Room, meanings: Mapping[str, str]) -> None:
    """Whoever has seen the key could write it into the meanings of the board."""
    if any(meanings.get(word) != room.deck.meanings.get(word) for word in room.dealt.words):
        raise Refusal("meanings_in_play")
