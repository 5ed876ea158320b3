"""Drawing words and pictures, so that none comes back before the rest have had their turn."""

import random
from collections.abc import Collection, Iterable
from functools import lru_cache

from msgspec.structs import replace

from watchword.rooms.moment import Moment
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Deck, Room
from watchword.rules import fold
from watchword.words.pictures import compose, is_picture

MOST_PICTURES = 200  # remembered. That many cards have shown nearly every drawing.
SEASONING = 1 / 3  # of the words from packs, where a theme is mixed with plain ones

Pool = dict[str, str]  # words, by their folded form


def words_in_use(room: Room, moment: Moment) -> list[str]:
    """Every word that the room's settings can put on a board."""
    own, themed, plain = _pools(room, moment)
    if not _word_places(room):
        return []
    return [*own.values(), *(() if _own_words_only(room) else (themed | plain).values())]


def draw_board(room: Room, moment: Moment) -> tuple[list[str], Deck]:
    own, themed, plain = _pools(room, moment)
    rng, size = moment.dice("words"), _word_places(room)
    count = min(room.settings.own_per_board, size)
    last_board = set(room.deck.used[-size:])
    own_words, deck = _draw(room.deck, own, count, rng, last_board)
    left = size - count
    if len(themed) + len(plain) < left:
        raise Refusal("too_few_words", have=len(themed) + len(plain), need=left)
    seasoning = min(len(themed), max(round(left * SEASONING), left - len(plain)))
    theme_words, deck = _draw(deck, themed, seasoning, rng, last_board)
    plain_words, deck = _draw(deck, plain, left - seasoning, rng, last_board)
    pictures, deck = _compose(deck, room.settings.board_size - size, (), moment)
    return own_words + theme_words + plain_words + pictures, deck


def draw_instead(room: Room, word: str, moment: Moment) -> tuple[str, Deck]:
    """A word that this game has not had, from where this one came if there is one to spare."""
    rejected = (entry.word for entry in room.match.log if entry.kind == "swap" and entry.word)
    had = _pool((*room.dealt.words, *rejected))
    if is_picture(word):
        pictures, deck = _compose(room.deck, 1, had.values(), moment)
        return pictures[0], deck
    own, themed, plain = _pools(room, moment)
    packed = [themed, plain] if fold(word) in themed else [plain, themed]
    pools = [own] if _own_words_only(room) else [own, *packed] if fold(word) in own else packed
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


def _pools(room: Room, moment: Moment) -> tuple[Pool, Pool, Pool]:
    """The room's own words, its themes', and its plain packs'. No word is in two."""
    own = _pool(room.deck.own) if room.settings.own_per_board else {}
    themed, plain = Pool(), Pool()
    for name in room.settings.packs:
        if pack := moment.packs.get(name):  # a server's host may have taken it away
            (themed if pack.drawing else plain).update(_pack_pool(pack.words))
    for word in (*own, *themed):
        plain.pop(word, None)
    return own, {word: themed[word] for word in themed if word not in own}, plain


def _pool(words: Iterable[str]) -> Pool:
    pool: Pool = {}
    for word in words:
        pool.setdefault(fold(word), word)
    return pool


_pack_pool = lru_cache(maxsize=64)(_pool)
