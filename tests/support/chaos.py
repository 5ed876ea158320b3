"""Commands chosen at random from what a view offers."""

from watchword.protocol.events import Issued

SEATS = (
    *("red_spymaster", "blue_spymaster", "red_operative", "blue_operative", "both_operative"),
    *("side_a", "side_b", "table", "spectator"),
)
CLUES = ("zebra", "zebra", "zebra", "flurbish", "two words", None)
SETTINGS = (
    *({"mode": mode} for mode in ("classic", "three", "coop", "duet")),
    *({"cards": cards} for cards in ("words", "mixed")),
    *({"board_size": size} for size in (20, 25)),
    *({"mistakes": mistakes} for mistakes in (None, 0, 2)),
    *(
        {flag: on}
        for flag in ("strict_time", "spymaster_taps", "teams_locked", "slow")
        for on in (True, False)
    ),
)
NOT_FOR_A_ROOM_ALONE = ("check_clue", "delete_room", "sign_out", "split", "keep_seat", "set_words")
# Those that tear a game down are rare, so that games get somewhere.
WEIGHTS = {"guess": 60, "give_clue": 40, "start": 40, "cover": 40, "fill_seats": 10}
WEIGHTS |= dict.fromkeys(("abandon", "take_seat", "assign_seat", "reset_tally"), 0.4)
WEIGHTS |= dict.fromkeys(("challenge", "answer_challenge", "vote", "answer_rival", "own_up"), 10)


def random_command(rng, can, people):
    """A kind and its fields."""
    offered = [kind for kind in can if kind not in NOT_FOR_A_ROOM_ALONE]
    kind = rng.choices(offered, [WEIGHTS.get(kind, 1) for kind in offered])[0]
    card, seat, yes = rng.randrange(25), rng.choice(SEATS), rng.random() < 0.5
    person, side = rng.choice(people), rng.choice([None, None, "a", "b"])
    clue = {"word": rng.choice(CLUES), "number": rng.choice([0, 1, 3, "unlimited"])}
    fields = {
        "rename": {"name": rng.choice(["Spy", "Mole"])},
        "say": {"text": "hello", "to": rng.choice([None, "all"])},
        "answer_claim": {"by": person, "allowed": yes},
        "rename_person": {"person": person, "name": "Mole"},
        "mute": {"person": person, "muted": yes},
        "assign_seat": {"person": person, "seat": seat},
        "configure": {"settings": rng.choice(SETTINGS)},
        "start": {"rotate": yes},
        "open_lobby": {"new_spymasters": yes},
        "ask_rival": {"word": "flurbish"},
        "answer_rival": {"word": "flurbish", "allowed": yes},
        "note_meant": {"cards": [card]},
        "pause": {"paused": yes},
        "give_clue": clue | {"insist": True, "side": side},
        "guess": {"card": card, "side": side},
        "answer_challenge": {"concede": yes},
        "vote": {"invalid": yes},
    }
    fields |= {name: {"seat": seat} for name in ("take_seat", "add_computer", "revoke_seat")}
    fields |= {name: {"person": person} for name in ("remove", "pass_host", "claim_seat")}
    fields |= {name: {"card": card} for name in ("mark", "swap_word", "cover")}
    return kind, fields.get(kind, {})


def something_happens(evening, rng):
    roll, people = rng.random(), evening.room.people
    if roll < 0.04 or not people:
        offered = [None, *(pass_.code for pass_ in evening.room.passes)]
        evening.join(f"browser {rng.randrange(12)}", "Guest", rng.choice(offered))
    elif roll < 0.05 and evening.here:
        evening.drop(rng.choice(sorted(evening.here)))
    elif roll < 0.08:
        evening.wait(rng.choice([5, 31, 130]))
    else:
        person = rng.choice(people)
        kind, fields = random_command(rng, evening.can(person), [other.id for other in people])
        if kind not in ("leave", "remove") or rng.random() < 0.1:
            evening.happen(Issued(person.id, evening.command(kind, **fields)))
