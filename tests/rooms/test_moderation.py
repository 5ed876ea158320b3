"""What an owner can do about someone who spoils a room."""

from tests.support.evening import Evening
from watchword.protocol.events import Arrival


def chat(evening):
    return [(line.name, line.text) for line in evening.room.chat]


def test_whoever_is_removed_takes_their_chat_lines_along():
    evening = Evening("coop", start=False)
    evening.do("red_operative", "say", text="rude")
    evening.do("red_spymaster", "say", text="stop")
    evening.do("red_spymaster", "remove", person="red_operative")
    assert chat(evening) == [("red_spymaster", "stop")]


def test_a_name_that_the_owner_changes_goes_from_the_chat_and_the_log():
    evening = Evening("classic", start=False)
    evening.do("red_spymaster", "pass_host", person="blue_operative")
    evening.start()
    evening.do("red_operative", "say", text="hello")
    evening.clue("red_spymaster")
    evening.guess("red_operative", "crow")
    evening.do("blue_operative", "rename_person", person="red_operative", name="Polite")
    assert (chat(evening), evening.room.match.log[-1].by) == ([("Polite", "hello")], "Polite")


def test_an_owner_who_holds_a_key_cannot_write_in_other_peoples_names():
    evening = Evening("classic")
    refusal = evening.refusal("red_spymaster", "rename_person", person="red_operative", name="CROW")
    assert refusal == "keep_quiet"


def test_muting_outlasts_leaving_and_a_move_to_another_device():
    evening = Evening("coop", start=False)
    evening.do("red_spymaster", "mute", person="red_operative")
    evening.do("red_operative", "leave")
    evening.join("red_operative")
    evening.do("red_operative", "carry_seat")
    evening.join("tablet", pass_code=evening.view("red_operative").you.carry)
    assert evening.refusal("tablet", "say", text="rude") == "muted"
    assert evening.refusal("tablet", "rename", name="rude") == "muted"
    evening.do("red_spymaster", "mute", person="tablet", muted=False)
    evening.do("tablet", "say", text="sorry")


def test_newcomers_wait_until_the_host_answers():
    evening = Evening("coop", start=False)
    evening.do("red_spymaster", "configure", settings={"newcomers_wait": True})
    for who in ("friend", "stranger", "friend"):
        evening.happen(Arrival(who, who))
    friend, stranger = evening.view("red_spymaster").you.knocks
    assert (len(evening.room.people), evening.view("red_operative").you.knocks) == (2, None)
    assert (
        evening.refusal("red_operative", "answer_knock", knock=friend.id, allowed=True)
        == "host_only"
    )
    evening.do("red_spymaster", "answer_knock", knock=friend.id, allowed=True)
    evening.do("red_spymaster", "answer_knock", knock=stranger.id, allowed=False)
    assert (evening.person("friend").name, evening.room.knocks) == ("friend", ())
    assert evening.refusal_of(evening.join, "stranger") == "removed"


def test_someone_who_knocks_and_then_comes_in_by_their_own_link_no_longer_waits():
    evening = Evening("coop", start=False)
    evening.do("red_spymaster", "configure", settings={"newcomers_wait": True})
    evening.happen(Arrival("laptop", "Me"))
    evening.do("red_spymaster", "carry_seat")
    evening.join("laptop", pass_code=evening.view("red_spymaster").you.carry)
    assert evening.view("laptop").you.knocks is None  # a no to it would bar the owner


def test_a_muted_person_cannot_choose_a_name_by_joining_again():
    evening = Evening("coop", start=False)
    evening.do("red_spymaster", "mute", person="red_operative")
    evening.do("red_operative", "leave")
    evening.join("red_operative", "rude")
    assert evening.person("red_operative").name == "Player"


def test_a_muted_person_does_not_stand_in():
    evening = Evening("classic", start=False)
    evening.do("red_spymaster", "mute", person="blue_spymaster")
    evening.drop("red_spymaster")
    evening.wait(120)
    assert evening.host == "red_operative"


def test_a_name_that_the_owner_changes_goes_from_what_they_vouched_for():
    evening = Evening("classic", start=False)
    evening.do("red_spymaster", "pass_host", person="blue_operative")
    evening.start()
    evening.join("new phone", "red_spymaster")
    evening.do("new phone", "claim_seat", person="red_spymaster")
    evening.do("blue_operative", "answer_claim", by=evening.person("new phone").id, allowed=True)
    evening.do("blue_operative", "pass_host", person="red_operative")
    evening.do("red_operative", "rename_person", person="blue_operative", name="Polite")
    assert evening.room.match.log[0].voucher == "Polite"
