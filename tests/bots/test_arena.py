from collections import Counter
from contextlib import closing

import pytest

from tests.bots import players
from watchword.bots.arena.entrants import find_player
from watchword.bots.arena.estimates import mean, share
from watchword.bots.arena.match import play
from watchword.bots.arena.players import Team
from watchword.bots.arena.process import PlayerProcess
from watchword.bots.arena.recall import HumanClue, recall
from watchword.bots.arena.records import record
from watchword.words.packs import load_packs

WORDS = load_packs()["en"].words


def team(*classes):
    """In this process, where a test can see what the players saw."""
    first, last = (f"tests.bots.players:{name}" for name in (classes[0], classes[-1]))
    return Team(first, find_player(first, "spymaster", "en"), find_player(last, "operative", "en"))


@pytest.fixture(scope="module")
def process():
    with closing(PlayerProcess("en", seconds=60)) as process:
        yield process


def test_a_seed_fixes_the_game(process):
    normal, bold = process.team("normal"), process.team("bold")
    first, again, other = (play(normal, bold, WORDS, "en", seed) for seed in (1, 1, 2))
    assert first == again
    assert first.turns != other.turns
    assert first.reason == "agents"
    assert [turn.team for turn in first.turns[:3]] == ["red", "blue", "red"]


@pytest.mark.parametrize(
    ("player", "fault"),
    [
        ("SaysTheWord", "IllegalClue"),
        ("SaysTwelve", "IllegalMove"),
        ("Raises", "RuntimeError: out of ideas"),
        ("Exits", "SystemExit"),
        ("Crashes", "The player ended its process."),
        ("GuessesOffTheBoard", "IllegalMove"),
        ("NeverGuesses", "IllegalMove"),
    ],
)
def test_a_player_that_breaks_a_rule_forfeits(process, player, fault):
    faulty = process.team(f"tests.bots.players:{player}")
    result = play(faulty, team("FirstWord"), WORDS, "en", 0)
    assert (result.winner, result.reason) == ("blue", "forfeit")
    assert result.fault.startswith(fault)
    row = record(faulty.name, [result])
    assert (row.forfeits, row.won.value, row.turns.value) == (1, 0, 25)


def test_the_competitions_players_run_unchanged():
    players.Codemaster.histories.clear()
    players.Guesser.boards.clear()
    result = play(team("Codemaster", "Guesser"), None, WORDS, "en", 0)

    assert (result.winner, result.reason) == ("red", "agents")
    assert [len(turn.guesses) for turn in result.turns] == [2, 2, 2, 2, 1]
    key = Counter(players.Codemaster.keys["Red"])
    assert key == {"Red": 9, "Blue": 8, "Civilian": 7, "Assassin": 1}
    first, second = (word.upper() for word in result.turns[0].guesses)
    assert players.Codemaster.histories[:2] == [
        [],
        [
            ["Red_Codemaster", "xylophone", 2],
            ["Red_Guesser", first, "*Red*", True],
            ["Red_Guesser", second, "*Red*", False],
        ],
    ]
    before, after = players.Guesser.boards[:2]
    assert after == ["*Red*" if word == first else word for word in before]


def test_the_competitions_history_gains_a_guess_only_after_keep_guessing():
    players.Guesser.moves_seen.clear()
    play(team("Codemaster", "Guesser"), None, WORDS, "en", 0)
    assert players.Guesser.moves_seen[:5] == [
        ("get_answer", 1),
        ("keep_guessing", 1),
        ("get_answer", 2),
        ("keep_guessing", 2),
        ("get_answer", 4),
    ]


def test_a_seed_fixes_the_chance_of_a_player_in_the_process(process):
    apart = process.team("tests.bots.players:AnyWord")
    first, again = (play(apart, None, WORDS, "en", 3).turns for _ in range(2))
    assert first == again == play(team("AnyWord"), None, WORDS, "en", 3).turns


def test_the_competitions_players_can_be_blue():
    pair = team("Codemaster", "Guesser")
    result = play(pair, pair, WORDS, "en", 0)
    assert (result.winner, len(result.turns)) == ("blue", 8)


def test_recall_is_weighted_by_the_number_of_answers():
    clues = [
        HumanClue(["a", "b", "c"], "x", ["A", "c"], answers=[[], [], []]),
        HumanClue(["a", "b", "c"], "x", ["a"]),
    ]
    (row,) = recall("first", players.FirstWord, clues, "en")
    assert row.recall.value == (3 * 0.5 + 1) / 4
    (row,) = recall("raises", players.Raises, clues, "en")
    assert (row.recall.value, row.forfeits) == (0, 2)


@pytest.mark.parametrize("name", ["wild", "no.such:Player", "pathlib:Path", ""])
def test_a_name_that_is_no_player_is_refused(process, name):
    with pytest.raises(ValueError, match="player"):
        process.team(name)


def test_intervals():
    tenth = share([True] + [False] * 9)
    assert (tenth.value, tenth.low, tenth.high) == pytest.approx((0.1, 0.0179, 0.4042), abs=1e-4)
    even = mean([4, 6] * 50)
    assert (even.value, even.low, even.high) == pytest.approx((5, 4.804, 5.196), abs=1e-3)
