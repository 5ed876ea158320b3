"""Boards drawn as text. A word's last letters are its identity: one for each key."""

from watchword import Classic, Coop, Duet

TEAMS = """
    AMAZON:R  LOOP:R    CROW:R    ORGAN:R   PIANO:R
    SPIDER:R  TOWER:R   MOON:R    BREAK:R   ANCHOR:B
    BOTTLE:B  CASTLE:B  DESERT:B  ENGINE:B  FOREST:B
    GLOVE:B   HONEY:B   DUCK:.    JACKET:.  KNIFE:.
    LEMON:.   MIRROR:.  NEEDLE:.  OLIVE:.   POISON:X
"""
DUET = """
    AMAZON:AA  LOOP:AA    CROW:AA    ORGAN:A.   PIANO:A.
    SPIDER:A.  TOWER:A.   MOON:A.    BREAK:AX   ANCHOR:.A
    BOTTLE:.A  CASTLE:.A  DESERT:.A  ENGINE:.A  FOREST:XA
    GLOVE:..   HONEY:..   DUCK:..    JACKET:..  KNIFE:..
    LEMON:..   MIRROR:..  NEEDLE:.X  OLIVE:X.   POISON:XX
"""


def _key(board, which=0):
    return "".join(card.split(":")[1][which] for card in board.split())


def _having(letter, key):
    return [word for word, its in zip(WORDS, key, strict=True) if its == letter]


WORDS = [card.split(":")[0] for card in TEAMS.split()]
KEY, KEY_A, KEY_B = _key(TEAMS), _key(DUET, 0), _key(DUET, 1)
RED, BLUE = _having("R", KEY), _having("B", KEY)
ON_A, ON_B = _having("A", KEY_A), _having("A", KEY_B)

CLASSIC = Classic.from_key(WORDS, KEY)
COOP = Coop.from_key(WORDS, KEY)
DUO = Duet.from_keys(WORDS, KEY_A, KEY_B)


def guess(game, *words, by=None):
    for word in words:
        game = game.guess(word, by=by)
    return game
