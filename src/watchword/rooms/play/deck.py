"""Drawing words and pictures, so that none comes back before the rest have had their turn."""

import random
from collections.abc import Collection, Iterable
from functools import lru_cache

from msgspec.structs import replace

from watchword.rooms.moment import Moment
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Deck, Room
from watchword.rooms.text import clean
from watchword.rules import fold
from watchword.words.lists import MAX_WORD_LENGTH
from watchword.words.pictures import compose, is_picture

MOST_PICTURES = 200  # remembered. That many cards have shown nearly every drawing.

Pool = dict[str, str]  # words, by their folded form


def set_own_words(room: Room, words: Iterable[str], per_board: int) -> Room:
    own = _pool(clean(word, MAX_WORD_LENGTH) for word in words)
    own = {folded: word for folded, word in own.items() if not is_picture(word)}
    if len(own) < per_board:
        raise Refusal("too_few_words", have=len(own), need=per_board)
    dropped = _pool(room.deck.own).keys() - own.keys()
    used = tuple(word for word in room.deck.used if word not in dropped)
    return replace(
        room,
        deck=replace(room.deck, own=tuple(own.values()), used=used),
        settings=replace(room.settings, own_per_board=per_board),
    )


def words_in_use(room: Room, moment: Moment) -> list[str]:
    """Every word that the room's settings can put on a board."""
    own, packed = _pools(room, moment)
    if not _word_places(room):
        return []
    return [*own.values(), *(() if _own_words_only(room) else packed.values())]


def draw_board(room: Room, moment: Moment) -> tuple[list[str], Deck]:
    own, packed = _pools(room, moment)
    rng, size = moment.dice("words"), _word_places(room)
    count = min(room.settings.own_per_board, size)
    last_board = set(room.deck.used[-size:])
    own_words, deck = _draw(room.deck, own, count, rng, last_board)
    pack_words, deck = _draw(deck, packed, size - count, rng, last_board)
    pictures, deck = _compose(deck, room.settings.board_size - size, (), moment)
    return own_words + pack_words + pictures, deck


def draw_instead(room: Room, word: str, moment: Moment) -> tuple[str, Deck]:
    """A word that this game has not had, from where this one came if there is one to spare."""
    rejected = (entry.word for entry in room.match.log if entry.kind == "swap" and entry.word)
    had = _pool((*room.dealt.words, *rejected))
    if is_picture(word):
        pictures, deck = _compose(room.deck, 1, had.values(), moment)
        return pictures[0], deck
    own, packed = _pools(room, moment)
    pools = [own] if _own_words_only(room) else [own, packed] if fold(word) in own else [packed]
    for pool in pools:
        if spare := {folded: pool[folded] for folded in pool if folded not in had}:
            words, deck = _draw(room.deck, spare, 1, moment.dice("words"), ())
            return words[0], deck
    raise Refusal("no_spare_words")


def _own_words_only(room: Room) -> bool:
    return room.settings.own_per_board >= max(_word_places(room), 1)


def _word_places(room: Room) -> int:
    size = room.settings.board_size
    return {"words": size, "mixed": size // 2, "pictures": 0}[room.settings.cards]


def _compose(
    deck: Deck, count: int, taken: Collection[str], moment: Moment
) -> tuple[list[str], Deck]:
    if not count:
        return [], deck
    pictures = compose(count, moment.dice("pictures"), taken, deck.pictures)
    return pictures, replace(deck, pictures=(*deck.pictures, *pictures)[-MOST_PICTURES:])


def _draw(
    deck: Deck, pool: Pool, count: int, rng: random.Random, last_board: Collection[str]
) -> tuple[list[str], Deck]:
    if len(pool) < count:
        raise Refusal("too_few_words", have=len(pool), need=count)
    used, spent = deck.used, set(deck.used)
    fresh = [word for word in pool if word not in spent]
    drawn = rng.sample(fresh, min(count, len(fresh)))
    if len(drawn) < count:
        again = [word for word in pool if word in spent]
        rng.shuffle(again)
        drawn += sorted(again, key=last_board.__contains__)[: count - len(drawn)]
        used = tuple(word for word in used if word not in pool)
    return [pool[word] for word in drawn], replace(deck, used=(*used, *drawn))


def _pools(room: Room, moment: Moment) -> tuple[Pool, Pool]:
    own = _pool(room.deck.own) if room.settings.own_per_board else {}
    packed: Pool = {}
    for name in room.settings.packs:
        if pack := moment.packs.get(name):  # a server's host may have taken it away
            packed |= _pack_pool(pack.words)
    for word in own:
        packed.pop(word, None)
    return own, packed


def _pool(words: Iterable[str]) -> Pool:
    pool: Pool = {}
    for word in words:
        pool.setdefault(fold(word), word)
    return pool


_pack_pool = lru_cache(maxsize=64)(_pool)
