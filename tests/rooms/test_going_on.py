"""However people come, go, pause and are replaced, someone who is there can move the game on."""

import random
from contextlib import suppress

import pytest

from tests.support.evening import Evening
from tests.support.party import SEATS
from watchword import IllegalMove
from watchword.bots import seat
from watchword.protocol.events import Issued
from watchword.rooms.refusal import Refusal


def make_a_move(evening, person, rng):
    you = evening.view(person).you
    side = rng.choice([None, *evening.game.clue_givers, *evening.game.guessers])
    kind = next((kind for kind in ("give_clue", "cover", "guess") if kind in you.can), None)
    if kind == "give_clue":
        fields = {"word": "qqq", "number": 3, "insist": True, "side": side}
    elif kind:
        keys = evening.game.keys.values()
        safe = [card for card in you.picks[kind] if all(k[card] != "assassin" for k in keys)]
        fields = {"card": rng.choice(safe or you.picks[kind])}
    else:
        return
    evening.happen(Issued(person.id, evening.command(kind, **fields)))


def upheaval(evening, rng):
    who = rng.choice(sorted(evening.here))
    match rng.choice(
        ["move"] * 4 + ["pause", "pause", "go", "come", "sit", "fill", "wait", "doubt"]
    ):
        case "move":
            make_a_move(evening, rng.choice(evening.room.people), rng)
        case "pause":
            evening.do(who, "pause")
        case "go" if len(evening.here) > 1:
            if rng.random() < 0.5:
                evening.do(who, "leave")
            evening.drop(who)
        case "come":
            evening.join(rng.choice([*SEATS[evening.room.settings.mode], "guest"]))
        case "sit":
            evening.do(
                who, "take_seat", seat=rng.choice([*evening.room.seating.seats, "spectator"])
            )
        case "fill":
            evening.do(evening.host, "fill_seats")
        case "wait":
            evening.wait(rng.choice([20, 130]))
        case "doubt":
            evening.do(who, "challenge")


def can_go_on(evening):
    """Once those who are away count as gone, and the host has filled their seats."""
    before = evening.room, evening.now
    for _ in range(4):
        evening.wait(31)
    evening.do(evening.host, "fill_seats")
    ways = {"give_clue", "cover", "guess"}
    if evening.room.match.clock and evening.room.match.clock.paused:
        ways.add("pause")
    going = not evening.room.in_play or any(
        (due := seat.duty(evening.view(person))) and due.task != "mark"
        if person.computer
        else person.connected and ways & set(evening.can(person))
        for person in evening.room.people
    )
    evening.room, evening.now = before
    return going


@pytest.mark.parametrize("seed", range(40))
def test_no_game_freezes(seed):
    rng, mode = random.Random(seed), ("classic", "three", "coop", "duet")[seed % 4]
    evening = Evening(mode, seed=seed, strict_time=True, guess_seconds=600, clue_seconds=600)
    for _ in range(80):
        if not evening.room.in_play:
            break
        with suppress(Refusal, IllegalMove):
            upheaval(evening, rng)
        assert can_go_on(evening)


@pytest.mark.parametrize("mode", ["coop", "duet"])
def test_a_pause_ends_when_a_computer_replaces_the_only_one_who_could_end_it(mode):
    (giver, guesser), evening = SEATS[mode], Evening(mode, strict_time=True)
    evening.clue(giver)
    evening.do(guesser, "pause")
    evening.do(guesser, "leave")
    assert evening.room.match.clock.paused
    evening.do(giver, "fill_seats")
    assert seat.duty(evening.view(evening.room.people[-1])).task == "guess"


def test_the_computer_leaves_duets_first_clue_to_a_person_until_it_is_hurried():
    evening = Evening("duet")
    evening.do("side_b", "leave")
    evening.do("side_a", "fill_seats")
    computer = evening.room.people[-1]
    assert seat.duty(evening.view(computer)) is None
    evening.do("side_a", "hurry")
    assert seat.duty(evening.view(computer)).pause < 0.2
    evening.happen(Issued(computer.id, *seat.play(evening.view(computer))))
    evening.guess("side_a", "duck")
    assert not evening.room.match.hurried
