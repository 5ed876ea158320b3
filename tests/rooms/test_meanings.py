"""The meanings of a room's own words, and the rival that children get."""

import pytest
from msgspec.structs import replace

from tests.support.boards import WORDS
from tests.support.evening import Evening
from watchword.bots import seat
from watchword.bots.seat import duties
from watchword.protocol.events import WordsSet
from watchword.rooms.play.clues import judge
from watchword.rooms.play.own_words import sift
from watchword.rooms.refusal import Refusal

MEANINGS = {
    "CROW": "the raven; to boast, brag (informal)",
    "MOON": "a large rock that circles the Earth",
    "POISON": "deadly toxin",
}


def save(evening, meanings=MEANINGS, shown=True, words=WORDS):
    evening.happen(WordsSet(evening.host, tuple(words), 0, meanings, shown))


def playing(meanings=MEANINGS, shown=True, mode="classic"):
    evening = Evening(mode, start=False)
    save(evening, meanings, shown)
    evening.start()
    return evening


def ruling(evening, clue):
    found, _ = judge(evening.room, "red", clue, evening.moment())
    return found.verdict, found.code, found.word


@pytest.mark.parametrize(
    ("clue", "expected"),
    [
        *((clue, ("illegal", "meaning", "CROW")) for clue in ("Raven", "ravens", "boast", "brag")),
        ("toxin", ("doubtful", "meaning", "POISON")),
        *((clue, ("legal", None, "")) for clue in ("rock", "informal", "bird")),
        ("crow", ("illegal", "visible_word", "CROW")),
    ],
)
def test_a_visible_cards_meaning_is_no_clue(clue, expected):
    assert ruling(playing(), clue) == expected


@pytest.mark.parametrize(
    "meaning",
    [
        "n. raven",
        "raven m.",
        *(f"raven{sign} a big black bird that caws" for sign in (":", ",", " -")),
    ],
)
def test_a_translation_is_found_beside_its_grammar_or_its_definition(meaning):
    evening = playing({"CROW": meaning})
    assert [ruling(evening, clue)[0] for clue in ("raven", "bird")] == ["illegal", "legal"]


def test_a_meaning_is_found_among_many():
    many = {word: ", ".join(f"{word[::-1]}{n}" for n in range(6)) for word in WORDS}
    evening = playing(many | {"POISON": "bane, venom"})
    assert ruling(evening, "venoms") == ("illegal", "meaning", "POISON")


def test_a_meaning_is_a_fair_clue_once_its_card_is_covered():
    evening = playing()
    assert evening.refusal_of(evening.clue, "red_spymaster", "raven", insist=True) == "clue_illegal"
    evening.clue("red_spymaster")
    evening.guess("red_operative", "crow")
    assert ruling(evening, "raven")[0] == "legal"


def test_everyone_sees_the_same_meanings_and_only_if_the_owner_chooses():
    evening, hidden = playing(), playing(shown=False)
    by_card = {WORDS.index(word): meaning for word, meaning in MEANINGS.items()}
    assert all(evening.view(who).room.game.meanings == by_card for who in evening.here)
    assert hidden.view("red_spymaster").room.game.meanings == {}
    assert ruling(hidden, "raven")[0] == "legal"


def test_an_owner_who_has_seen_the_key_cannot_write_in_the_boards_meanings():
    evening = playing(shown=False)
    assert evening.refusal_of(save, evening, MEANINGS | {"CROW": "red"}) == "meanings_in_play"
    assert evening.refusal_of(save, evening, None, words=WORDS[3:]) == "meanings_in_play"
    save(evening, MEANINGS | {"OWL": "bird"}, words=[*WORDS, "OWL"])


def test_a_stand_in_cannot_show_the_meanings():
    evening = Evening("classic", start=False)
    evening.drop(evening.host)
    evening.wait(600)
    settings = {"show_meanings": True}
    assert evening.refusal(evening.host, "configure", settings=settings) == "owner_only"


def test_meanings_are_cleaned_and_limited():
    assert sift(["a", "A", "b"], [" x\u202e\ny ", "z", " "]) == {"a": "x y", "b": ""}
    for meanings in (["x" * 201], ["x", "y"]):
        with pytest.raises(Refusal):
            sift(["a"], meanings)


def with_computer(evening, at):
    evening.do(at, "take_seat", seat="spectator")
    evening.do(evening.host, "add_computer", seat=at)
    return evening.room.sitting(at)[0]


def test_the_computer_gives_no_meaning_as_its_clue():
    def clue(meanings):
        evening = Evening("coop", start=False)
        computer = with_computer(evening, "red_spymaster")
        save(evening, meanings)
        evening.start()
        return seat.play(evening.view(computer))[0].word

    usual = clue({})
    assert clue({"OLIVE": f"the {usual}"}) != usual


@pytest.mark.parametrize(("children", "rival"), [(True, "novice"), (False, "normal")])
def test_childrens_rivals_play_gently_and_their_partner_does_not(monkeypatch, children, rival):
    evening, styles = Evening("classic", start=False, children=children), []
    advisor_for = duties.advisor_for
    monkeypatch.setattr(duties, "advisor_for", lambda *it: styles.append(it[1]) or advisor_for(*it))
    partner, other, _ = (
        with_computer(evening, at) for at in ("red_spymaster", "blue_spymaster", "blue_operative")
    )
    evening.start()
    seat.play(evening.view(partner))
    evening.room = replace(evening.room, game=evening.game.time_out())
    seat.play(evening.view(other))
    assert styles == ["normal", rival]
