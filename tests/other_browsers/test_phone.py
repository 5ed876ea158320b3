"""Rooms are set up over a socket, whose token the browser is then given."""

import json

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.inspection import FIND_MISFITS
from tests.support.client import PATIENCE, Client, make_room
from tests.support.party import Party

CARDS = "[role=grid] button"
PICKABLE = f"{CARDS}[aria-pressed=false]"
CONFIRM = ".dock .main:has(.one-line):not([aria-disabled=true])"
OFFLINE = ".offline *"

AT_REST = """return document.getAnimations().every(
  ({ playState, effect }) => playState !== "running" || effect.getTiming().iterations === Infinity
);"""

NOTE_LOCKS = """
const { request } = WakeLock.prototype;
window.locks = [];
WakeLock.prototype.request = async function () {
  locks.push(await request.call(this));
  return locks.at(-1);
};"""


class Phone:
    def __init__(self, driver, url, client):
        self.driver = driver
        driver.get(f"{url}/healthz")
        driver.execute_script(
            "localStorage['watchword.token'] = arguments[0]", json.dumps(client.token)
        )
        driver.get(f"{url}/r/{client.welcome['room']}")

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def shows_covers_of(self, client):
        covered = sum(map(bool, client.game["covers"]))
        self.until(lambda: len(self.all(".card.turned")) == covered)

    def guess(self):
        self.find(PICKABLE).click()
        self.find(CONFIRM).click()

    def fits(self):
        self.until(lambda: self.driver.execute_script(AT_REST))
        assert self.driver.execute_script("return [innerWidth, innerHeight]") == [360, 640]
        assert self.driver.execute_script(f"return ({FIND_MISFITS})()") == []

    def locks_held(self):
        return self.driver.execute_script("return locks.filter((lock) => !lock.released).length")


async def test_a_solo_game_is_played_to_its_end(driver, server):
    player = await Client("Ada").join(server.url, await make_room(server.url))
    await player.do("configure", settings={"mode": "classic"})
    await player.do("take_seat", seat="red_operative")
    await player.do("fill_seats")
    await player.do("start")
    phone = Phone(driver, server.url, player)
    while True:
        await player.until(lambda: "guess" in player.you["can"] or player.game["outcome"])
        phone.shows_covers_of(player)
        if player.game["outcome"]:
            break
        step = player.game["step"]
        phone.guess()
        await player.until(lambda step=step: player.game["step"] > step)
    phone.find(".dock.over")
    phone.fits()
    await player.close()


async def test_a_clue_and_a_guess_fit_a_small_phone(driver, server):
    async with Party(server.url) as party:
        spymaster, operative = await party.gather("coop")
        phone = Phone(driver, server.url, spymaster)
        field = phone.find(".dock input")
        phone.fits()
        field.send_keys("wistful")
        field.send_keys(Keys.ENTER)
        await operative.until(lambda: operative.game["clue"])
        phone = Phone(driver, server.url, operative)
        phone.find(PICKABLE).click()
        phone.find(CONFIRM)
        phone.fits()


async def test_the_page_reconnects_by_itself_and_plays_on(driver, server):
    async with Party(server.url) as party:
        spymaster, operative = await party.gather("coop")
        await party.do("give_clue", word="wistful", number=1)
        phone = Phone(driver, server.url, operative)
        phone.find(PICKABLE)
        server.kill()
        phone.find(OFFLINE)
        server.start()
        phone.until(lambda: not phone.all(OFFLINE))
        phone.guess()
        await spymaster.join(server.url, party.code)
        await spymaster.until(lambda: any(spymaster.game["covers"]))
        phone.shows_covers_of(spymaster)


@pytest.mark.parametrize("driver", ["webkit"], indirect=True)  # the others need no tap
@pytest.mark.parametrize("tapped", ["in the lobby", "in the game"])
async def test_one_tap_keeps_the_screen_awake_during_a_game(driver, server, tapped):
    async with Party(server.url) as party:
        host, guest = await party.gather("coop", start=tapped == "in the game")
        phone = Phone(driver, server.url, guest)
        phone.find(f".lobby, {CARDS}")
        driver.execute_script(NOTE_LOCKS)
        phone.find("h1").click()
        if tapped == "in the lobby":
            phone.until(
                lambda: not driver.execute_script("return navigator.userActivation.isActive")
            )
            assert phone.locks_held() == 0
            await host.do("start")
        phone.until(lambda: phone.locks_held() == 1)
