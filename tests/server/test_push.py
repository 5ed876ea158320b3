import asyncio

import pytest

from tests.support.client import request
from tests.support.in_process import serving
from tests.support.party import Party
from tests.support.push_service import PushService
from watchword.service.push.services import allowed_origin


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
async def url(tmp_path, service):
    async with serving(tmp_path, push_services=(service.origin,), pace=0.05) as address:
        yield address


async def subscribe(party, name, subscription):
    path = f"{party.urls[0]}/api/rooms/{party.code}/push"
    return await request("PUT", path, party[name].token, json=subscription)


async def go_away(party, service, name):
    assert (await subscribe(party, name, service.subscription(name))).status_code == 200
    await party[name].close()
    stays = next(member for member in party if not member.closed)
    await stays.until(
        lambda: not any(p["connected"] for p in stays.room["people"] if p["name"] == name)
    )


async def heard(service):
    who, message, _ = await asyncio.to_thread(service.next)
    return who, message["news"]


async def test_one_push_for_a_turn_and_one_for_the_end_and_none_to_a_page_in_sight(
    url, party, service
):
    spymaster, operative = party
    await subscribe(party, "red_spymaster", service.subscription("red_spymaster"))
    await go_away(party, service, "red_operative")
    await spymaster.do("give_clue", word="wistful", number=1)
    await spymaster.do("note_meant", cards=[0])
    who, message, how = await asyncio.to_thread(service.next)
    assert (who, message) == ("red_operative", {"news": "turn", "room": party.code, "name": ""})
    assert (how["aud"], how["ttl"], "localhost" in how["sub"]) == (service.origin, 3600, False)
    assert how["key"] == (await request("GET", f"{url}/api/push")).json()["key"]

    await operative.join(url, party.code)
    await operative.do("guess", card=party.cards(".")[0])
    await spymaster.settle()
    await spymaster.do("cover", card=spymaster.you["picks"]["cover"][0])
    await spymaster.do("give_clue", word="wistful", number=1)
    await spymaster.socket.send('{"type":"ping","hidden":true}')
    await party.settle()
    await operative.do("guess", card=party.cards("X")[0])
    assert await heard(service) == ("red_spymaster", "over")


async def test_computers_finish_their_turn_for_someone_who_has_closed_the_page(url, service):
    async with Party(url) as party:
        await party.gather("coop", start=False, slow=True)
        await party["red_spymaster"].do("take_seat", seat="spectator")
        await party.host.do("fill_seats")
        await go_away(party, service, "red_operative")
        await party.host.ask("start")
    assert await heard(service) == ("red_operative", "turn")


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (307, True), (500, True)])
async def test_only_a_subscription_that_is_gone_is_dropped(party, service, status, kept):
    service.status = status
    await go_away(party, service, "red_operative")
    await party.host.do("give_clue", word="wistful", number=1)
    assert await heard(service) == ("red_operative", "turn")
    service.status = 201
    await party.add("last")
    await party["last"].do("take_seat", seat="red_operative")
    await go_away(party, service, "last")
    await party.host.do("abandon")
    await party.host.do("start")
    await party.host.do("give_clue", word="wistful", number=1)
    told = {await heard(service) for _ in range(1 + kept)}
    assert {who for who, _ in told} == ({"last", "red_operative"} if kept else {"last"})


async def test_a_service_that_never_answers_delays_no_move(party, service):
    service.answering.clear()
    await go_away(party, service, "red_operative")
    await party.host.do("give_clue", word="wistful", number=1)
    await heard(service)
    await party.host.do("abandon")


async def test_a_turn_that_comes_just_after_a_restart_is_told_to_whoever_has_not_come_back(
    tmp_path, service, monkeypatch
):
    """Until the old server is taken for dead, their page seems to be in sight there."""
    monkeypatch.setattr("watchword.service.lookout.BEAT_SECONDS", 0.05)
    async with Party() as party:
        async with serving(tmp_path, push_services=(service.origin,)) as url:
            party.urls = [url]
            await party.gather("coop")
            await subscribe(party, "red_operative", service.subscription("red_operative"))
        async with serving(tmp_path, push_services=(service.origin,)) as url:
            await (await party.host.join(url, party.code)).do("give_clue", word="wistful", number=1)
            monkeypatch.setattr("watchword.storage.sqlite.store.ALIVE_SECONDS", 0)
            assert await heard(service) == ("red_operative", "turn")


async def test_a_subscription_leaves_with_its_browser(url, party, service):
    operative = party["red_operative"]
    await subscribe(party, "red_operative", service.subscription("before"))
    await operative.ask("leave")
    await operative.join(url, party.code)
    await operative.do("take_seat", seat="red_operative")
    await operative.close()
    await party.add("last")
    await party["last"].do("take_seat", seat="red_operative")
    await party.host.do("give_clue", word="wistful", number=1)
    await go_away(party, service, "red_spymaster")
    await party["last"].settle()
    await party["last"].do("guess", card=party.cards("X")[0])
    assert await heard(service) == ("red_spymaster", "over")


async def test_a_bad_subscription_is_refused(party, service):
    good = service.subscription("one")
    no_point = good["keys"] | {"p256dh": "B" + "A" * 86}
    for bad in (good | {"endpoint": f"{service.origin}1/one"}, good | {"keys": no_point}, {}):
        assert (await subscribe(party, "red_operative", bad)).status_code == 400


async def test_the_key_is_kept_in_the_store_and_the_host_can_turn_it_all_off(tmp_path, service):
    keys = []
    for push in (True, True, False):
        async with serving(tmp_path, push=push, push_services=(service.origin,)) as url:
            keys.append((await request("GET", f"{url}/api/push")).json()["key"])
            async with Party(url) as party:
                await party.gather("coop")
                answer = await subscribe(party, "red_operative", service.subscription("one"))
                assert answer.status_code == (200 if push else 400)
    assert keys[0] == keys[1] != keys[2] is None


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\@fcm.googleapis.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://web.push.apple.com/a\r\nHost: example.org", False),
    ],
)
def test_only_the_push_services_of_browsers_are_allowed(endpoint, allowed):
    assert bool(allowed_origin(endpoint, ())) == allowed


async def test_a_spymaster_who_asked_the_rival_and_went_away_hears_of_the_answer(url, service):
    async with Party(url) as party:
        await party.gather("classic", slow=True)
        asker = party.who_can("ask_rival")
        await party.do("ask_rival", word="wistful")
        await go_away(party, service, asker.name)
        await party.who_can("answer_rival").do("answer_rival", word="wistful", allowed=True)
        assert await heard(service) == (asker.name, "turn")
