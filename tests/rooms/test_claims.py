"""How a seat reaches another browser, and who is told."""

import pytest

from tests.support.evening import Evening
from watchword.protocol.events import Arrival, LinkKept, Tick

DAY = 86400


def claimed(evening, name):
    evening.join("new phone", name)
    evening.do("new phone", "claim_seat", person=evening.view("new phone").you.namesake)
    return evening.person("new phone").id


def vouchers(evening):
    return sorted(who for who in evening.here if "answer_claim" in evening.can(who))


def test_a_seat_comes_back_on_the_hosts_word_and_everyone_is_told():
    evening = Evening("classic")
    evening.drop("blue_spymaster")
    by = claimed(evening, "Blue_Spymaster")
    assert (vouchers(evening), evening.view("new phone").you.key) == (["red_spymaster"], None)
    assert evening.refusal("blue_operative", "answer_claim", by=by, allowed=True) == "stale"
    evening.do("red_spymaster", "answer_claim", by=by, allowed=True)
    assert evening.person("new phone") == evening.person("blue_spymaster")
    assert (evening.log, len(evening.room.people), evening.room.claims) == (["seat"], 4, ())
    assert evening.room.match.log[0].voucher == "red_spymaster"


@pytest.mark.parametrize("slow", [True, False])
def test_a_hosts_seat_comes_back_on_another_players_word(slow):
    evening = Evening("duet", slow=slow)
    evening.drop("side_a")
    evening.drop("side_b")
    evening.wait(8 * DAY)
    by = claimed(evening, "side_a")
    assert vouchers(evening) == []
    evening.join("side_b")
    evening.do("side_b", "answer_claim", by=by, allowed=True)
    assert (evening.person("new phone").seat, evening.host) == ("side_a", "side_a")


def test_a_claim_can_be_refused_and_gets_nobody_a_second_key():
    evening = Evening("classic")
    by = claimed(evening, "red_operative")
    evening.do(evening.host, "answer_claim", by=by, allowed=False)
    assert (evening.room.claims[0].refused, vouchers(evening)) == (True, [])
    evening.do("blue_spymaster", "take_seat", seat="spectator")
    assert evening.refusal("blue_spymaster", "claim_seat", person="red_operative") == "seen_key"


@pytest.mark.parametrize("slow", [True, False])
def test_strangers_cannot_give_each_other_the_seats_of_those_who_are_away(slow):
    evening = Evening("coop", slow=slow)
    for who in ("red_spymaster", "red_operative"):
        evening.drop(who)
    evening.wait(9 * DAY)
    evening.join("seated tab")
    evening.do("seated tab", "take_seat", seat="red_operative")
    for tab, who in (("one tab", "red_spymaster"), ("another", "red_operative")):
        evening.join(tab, who)
        evening.do(tab, "claim_seat", person=who)
        assert evening.view(tab).you.key is None
    assert vouchers(evening) == []
    assert evening.room.owner == evening.person("red_spymaster").id


def test_a_stranger_is_not_known_to_someone_whose_server_died_under_them():
    evening = Evening("coop", slow=True)
    evening.now += 9 * DAY
    for tab, name in (("seated tab", "Stranger"), ("other tab", "red_spymaster")):
        evening.happen(Arrival(tab, name))
    here = frozenset(evening.person(tab).id for tab in ("seated tab", "other tab"))
    evening.happen(Tick("restarted", here, frozenset(["restarted"])))
    evening.do("seated tab", "take_seat", seat="red_operative")
    evening.do("other tab", "claim_seat", person="red_spymaster")
    assert "answer_claim" not in evening.can("seated tab")


def test_nobody_answers_for_an_owner_who_is_here():
    evening = Evening("classic")
    claimed(evening, "red_spymaster")
    assert vouchers(evening) == ["red_spymaster"]


@pytest.mark.parametrize("then", [None, "leave"])
def test_a_players_word_gives_the_owners_seat_but_not_the_room(then):
    evening = Evening("duet")
    evening.drop("side_a")
    evening.wait(120)
    by, owner = claimed(evening, "side_a"), evening.room.owner
    evening.do("side_b", "answer_claim", by=by, allowed=True)
    assert evening.view("new phone").you.key
    assert "delete_room" not in evening.can("new phone") + evening.can("side_b")
    if then:
        evening.do("new phone", then)
    evening.join("side_a")
    assert (evening.room.owner, evening.host) == (owner, "side_a")
    assert evening.room.bearer("new phone") is None


def test_an_owner_who_came_back_on_a_word_owns_the_room_after_thirty_days():
    evening = Evening("duet", slow=True)
    evening.drop("side_a")
    evening.wait(8 * DAY)
    evening.do("side_b", "answer_claim", by=claimed(evening, "side_a"), allowed=True)
    evening.wait(22 * DAY)
    assert "delete_room" in evening.can("new phone")


def test_a_personal_link_works_again_and_again_until_it_is_replaced():
    evening = Evening("duet", slow=True, room_locked=False)
    evening.do("side_a", "configure", settings={"room_locked": True})
    evening.happen(LinkKept("side_a", "secret"))
    evening.drop("side_a")
    evening.wait(20 * DAY)
    for browser in ("phone", "tablet"):
        evening.happen(Arrival(browser, link="secret"))
        assert {"delete_room", "give_clue"} < set(evening.can(browser))
    assert [entry.browsers for entry in evening.room.match.log] == [2, 3]
    evening.happen(LinkKept("phone", "another"))
    assert evening.refusal_of(evening.happen, Arrival("thief", link="secret")) == "link_replaced"


def test_a_link_gets_nobody_the_other_key():
    evening = Evening("duet")
    evening.happen(LinkKept("side_a", "secret"))
    assert evening.refusal_of(evening.happen, Arrival("side_b", link="secret")) == "seen_key"


def test_a_key_that_is_carried_in_mid_game_is_logged():
    evening = Evening("classic")
    for who in ("blue_spymaster", "blue_operative"):
        evening.do(who, "carry_seat")
        evening.join(f"{who}'s tablet", pass_code=evening.view(who).you.carry)
    assert [(it.kind, it.by, it.browsers) for it in evening.room.match.log] == [
        ("seat", "blue_spymaster", 2)
    ]


def test_a_key_that_is_dealt_to_two_browsers_is_logged():
    evening = Evening("classic", start=False)
    evening.do(evening.host, "answer_claim", by=claimed(evening, "blue_spymaster"), allowed=True)
    evening.start()
    assert [(it.by, it.browsers) for it in evening.room.match.log] == [("blue_spymaster", 2)]
    assert "swap_word" in evening.can("red_operative")


def test_phones_that_scan_a_shared_screen_are_not_taken_for_each_other():
    evening = Evening()
    evening.join("screen")
    evening.do("screen", "take_seat", seat="table")
    for phone, code in zip("ab", evening.view("screen").you.passes.values(), strict=True):
        evening.join(phone, "Player", code)
    evening.start()
    evening.do("screen", "revoke_seat", seat="blue_spymaster")
    evening.join("c", "Player 2")
    assert evening.person("b").name == "Player 2"
    assert evening.view("b").you.namesake is None
    assert evening.view("c").you.namesake == evening.person("b").id


def test_an_owner_who_came_back_on_a_word_need_not_be_here_on_the_thirtieth_day():
    evening = Evening("duet", slow=True)
    evening.drop("side_a")
    evening.do("side_b", "answer_claim", by=claimed(evening, "side_a"), allowed=True)
    evening.wait(29 * DAY)
    evening.drop("new phone")
    evening.wait(DAY)
    evening.join("new phone")
    assert "delete_room" in evening.can("new phone")


def test_over_days_a_stranger_cannot_sit_down_at_the_key_of_someone_who_is_away():
    evening = Evening("duet", slow=True)
    evening.drop("side_a")
    evening.wait(6 * DAY)
    evening.join("stranger")
    assert evening.refusal("stranger", "take_seat", seat="side_a") == "seat_by_host"
    evening.join("side_a")
    evening.do("stranger", "take_seat", seat="side_a")


@pytest.mark.parametrize("secret", ["pass_code", "link"])
def test_an_owner_does_not_lose_the_room_by_opening_someone_elses_link(secret):
    evening = Evening("coop", start=False)
    evening.happen(LinkKept("red_operative", "secret"))
    evening.do("red_operative", "carry_seat")
    secrets = {"pass_code": evening.view("red_operative").you.carry, "link": "secret"}
    arrival = Arrival("red_spymaster", **{secret: secrets[secret]})
    assert evening.refusal_of(evening.happen, arrival) == "owners_browser"


def test_a_key_that_is_handed_to_two_browsers_in_mid_game_is_logged():
    evening = Evening("classic")
    evening.do(evening.host, "answer_claim", by=claimed(evening, "blue_operative"), allowed=True)
    evening.do("blue_spymaster", "leave")
    evening.do(evening.host, "assign_seat", person="blue_operative", seat="blue_spymaster")
    assert evening.room.match.log[-1].browsers == 2


def test_whoever_has_the_owners_seat_on_a_word_cannot_take_its_browsers_to_another():
    evening = Evening("coop", start=False)
    evening.drop("red_spymaster")
    evening.do("red_operative", "answer_claim", by=claimed(evening, "red_spymaster"), allowed=True)
    evening.do("new phone", "take_seat", seat="spectator")
    assert evening.refusal("new phone", "claim_seat", person="red_operative") == "owner_only"


def test_a_browser_that_had_the_owners_key_on_a_word_has_still_seen_it_when_the_owner_is_back():
    evening = Evening("coop")
    evening.drop("red_spymaster")
    evening.do("red_operative", "answer_claim", by=claimed(evening, "red_spymaster"), allowed=True)
    evening.do("new phone", "leave")
    evening.join("red_spymaster")
    evening.join("new phone")
    assert evening.refusal("new phone", "take_seat", seat="red_operative") == "seen_key"


def test_someone_whose_claim_is_granted_after_they_have_gone_was_here_when_they_made_it():
    evening = Evening("duet", slow=True)
    for who in ("side_a", "side_b"):
        evening.drop(who)
    evening.wait(40 * DAY)
    by = claimed(evening, "side_a")
    evening.drop("new phone")
    evening.join("side_b")
    evening.do("side_b", "answer_claim", by=by, allowed=True)
    assert evening.room.owner == evening.person("new phone").id
