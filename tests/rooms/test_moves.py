from tests.support.evening import Evening
from watchword.protocol.show import chat_view


def with_two_red_operatives():
    evening = Evening("classic")
    evening.join("friend")
    evening.do("friend", "take_seat", seat="red_operative")
    evening.clue("red_spymaster")
    return evening


def marks(evening):
    return [(mark.card, evening.room.person(mark.person).name) for mark in evening.room.match.marks]


def test_two_people_confirming_at_once_spend_one_guess():
    evening = with_two_red_operatives()
    first, second = (evening.command("guess", card=word) for word in ("crow", "loop"))
    evening.send("red_operative", first)
    assert evening.refusal_of(evening.send, "friend", second) == "stale"
    assert evening.game.covered == {"CROW"}


def test_a_command_sent_again_applies_once():
    evening = with_two_red_operatives()
    command = evening.command("guess", card="crow")
    evening.send("friend", command)
    room = evening.room
    evening.send("friend", command)
    assert evening.room is room


def test_a_move_from_an_earlier_game_is_stale():
    evening = Evening("classic")
    old = evening.command("give_clue", word="zebra", number=1)
    evening.do(evening.host, "abandon")
    evening.start()
    assert evening.refusal_of(evening.send, "red_spymaster", old) == "stale"


def test_a_mark_is_its_makers_alone_and_makes_no_guess_stale():
    evening = with_two_red_operatives()
    guess = evening.command("guess", card=0)
    for card in (0, 1):
        evening.do("friend", "mark", card=card)
    evening.do("red_operative", "mark", card=1, marked=False)
    assert marks(evening) == [(0, "friend"), (1, "friend")]
    evening.send("red_operative", guess)
    assert marks(evening) == [(1, "friend")]
    evening.do("friend", "end_turn")
    assert marks(evening) == []


def test_what_a_clue_meant_is_its_givers_secret():
    evening = Evening("classic")
    evening.clue("red_spymaster", meant=[0])
    evening.do("red_spymaster", "note_meant", cards=[2, 1])
    meant = {who: evening.view(who).you.meant for who in evening.here}
    assert {who: cards for who, cards in meant.items() if cards} == {"red_spymaster": {0: (1, 2)}}


def test_whoever_has_seen_a_key_reads_the_chat_but_writes_only_after_the_game():
    evening = Evening("classic")
    evening.do("red_operative", "say", text="hello")
    assert evening.refusal("blue_spymaster", "say", text="psst") == "keep_quiet"
    evening.do("blue_spymaster", "take_seat", seat="spectator")
    assert evening.refusal("blue_spymaster", "say", text="psst") == "keep_quiet"
    evening.do(evening.host, "abandon")
    evening.do("blue_spymaster", "say", text="at last")
    lines = chat_view(evening.room, evening.person("red_spymaster"))
    assert [line.text for line in lines] == ["hello", "at last"]


def test_a_duet_side_writes_to_itself_alone():
    evening = Evening("duet")
    evening.join("friend")
    evening.do("friend", "take_seat", seat="side_a")
    evening.do("side_a", "say", text="ours")
    readers = {who for who in evening.here if chat_view(evening.room, evening.person(who))}
    assert readers == {"side_a", "friend"}


def test_a_spymaster_can_do_nothing_noticeable_while_their_clue_is_guessed():
    evening = Evening("classic")
    evening.clue("red_spymaster")
    for kind, fields in {
        "turn_hourglass": {},
        "pause": {},
        "mark": {"card": 0},
        "say": {"text": "warmer"},
        "rename": {"name": "not duck"},
        "configure": {"settings": {"rhymes": True}},
        "pass_host": {"person": "red_operative"},
        "take_seat": {"seat": "spectator"},
    }.items():
        assert evening.refusal("red_spymaster", kind, **fields) == "keep_quiet"


def test_no_name_carries_a_message_from_someone_who_has_seen_the_key():
    evening = Evening("classic")
    assert evening.refusal("red_spymaster", "rename", name="not POISON") == "keep_quiet"
    evening.do("red_spymaster", "add_computer", seat="red_operative", name="not POISON")
    evening.do("blue_spymaster", "leave")
    evening.join("blue_spymaster", "not POISON")
    assert [person.name for person in evening.room.people[-2:]] == ["Computer", "blue_spymaster"]


def test_there_are_no_marks_between_the_sides_in_sudden_death():
    evening = Evening("duet")
    for side in ("side_a", "side_b"):
        evening.do(side, "retire")
    assert {"guess", "mark"} & set(evening.can("side_a")) == {"guess"}


def test_a_games_log_is_bounded_and_announces_every_key_that_it_lets_be_handed_out():
    evening = Evening("duet")
    for number in range(600):
        evening.join(str(number))
        evening.do(str(number), "take_seat", seat="side_a")
        evening.do(str(number), "leave")
    evening.join("last")
    assert evening.log == ["seat"] * 600
    assert evening.refusal("last", "take_seat", seat="side_a") == "game_too_long"
    assert evening.refusal_of(evening.clue, "side_a") == "game_too_long"
    evening.do(evening.host, "abandon")
    assert evening.room.departed == ()
