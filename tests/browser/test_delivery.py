"""How the page reaches people, and stays current."""

import gzip
import signal
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from rig.nginx import nginx
from rig.ports import free_port
from tests.browser.inspection import overlaps
from tests.browser.player import LAPTOP, SMALL_PHONE, Crowd
from tests.support.server import ServerProcess
from watchword.server.pages import STATIC

DOWNLOADS = """() => [
  ...performance.getEntriesByType("navigation"),
  ...performance.getEntriesByType("resource"),
].map((entry) => [entry.name, entry.encodedBodySize])"""

# The page then looks older than the server, however often it is loaded.
GROW_OLD = """
sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
addEventListener("DOMContentLoaded", () => {
  document.querySelector("meta[name=build]").content = "old";
  document.documentElement.dataset.loads = sessionStorage.loads;
});"""


def test_the_first_load_is_small_and_all_from_this_server(crowd):
    largest = max(
        (STATIC / "text").iterdir(), key=lambda file: len(gzip.compress(file.read_bytes()))
    )
    visitor = crowd.visitor(locale=largest.stem)
    expect(visitor.headline).to_be_visible()
    sizes = dict(visitor.page.evaluate(DOWNLOADS))
    assert all(url.startswith(crowd.url) for url in sizes)
    assert [url for url in sizes if "/text/" in url] == [f"{crowd.url}static/text/{largest.name}"]
    assert sizes[f"{crowd.url}static/app.js"] > 0
    assert sum(size for url, size in sizes.items() if not url.endswith(".woff2")) < 80_000
    assert f"{crowd.url}static/play.js" not in sizes


def test_an_outdated_page_reloads_itself_once(crowd):
    host = crowd.host()
    host.page.add_init_script(GROW_OLD)
    host.page.reload(wait_until="commit")
    expect(host.page.locator("html")).to_have_attribute("data-loads", "2")
    host.sit("Red spymaster")
    assert host.page.evaluate("sessionStorage.loads") == "2"


def test_a_silent_connection_is_noticed_and_the_move_applies_once(crowd, server):
    spymaster, operative = crowd.playing("coop")
    spymaster.give_clue(2)
    word = spymaster.words("red agent")[0]
    operative.card(word).click()
    server.process.send_signal(signal.SIGSTOP)
    try:
        operative.press(f"Reveal {word}")
        expect(operative.page.get_by_text("Connection lost")).to_be_visible()
        for size in (SMALL_PHONE, SMALL_PHONE[::-1], LAPTOP):
            assert overlaps(operative, ".status, .board", ".offline p", size) == []
    finally:
        server.process.send_signal(signal.SIGCONT)
    expect(operative.page.get_by_text("1 guess + 1 extra")).to_be_visible()
    operative.press("End turn")
    expect(operative.headline).to_have_text("The dummy’s turn")
    assert operative.toast.count() == 0  # the second sending was not refused


def test_a_full_server_and_a_locked_store_each_say_so_and_recover(browser, tmp_path):
    with (
        ServerProcess(tmp_path, "--max-connections", "1") as server,
        Crowd(browser, server) as crowd,
    ):
        host = crowd.host()
        host.unfold("Locks")
        with closing(sqlite3.connect(tmp_path / "watchword.sqlite3")) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            host.page.get_by_label("Room locked").click()
            expect(host.toast).to_contain_text("could not save that")
            expect(host.page.get_by_label("Room locked")).not_to_be_checked()

        guest = crowd.visitor(host.page.url)
        expect(guest.page.get_by_role("main")).to_contain_text("too many connections")
        host.page.close()
        guest.join("Bruno")


def test_it_is_played_under_a_proxys_sub_path(browser, tmp_path):
    port = free_port()
    public = f"http://127.0.0.1:{port}/watchword"
    with (
        ServerProcess(tmp_path, "--public-url", public) as server,
        nginx(tmp_path, port, server.port),
        Crowd(browser, server) as crowd,
    ):
        host = crowd.host(size=LAPTOP)  # not through the proxy
        invitation = host.page.get_by_label("Invitation link").input_value()
        assert invitation.startswith(f"{public}/r/")

        guest = crowd.visitor(invitation).join("Bruno")
        expect(host.button("Bruno")).to_be_visible()
        guest.open("Past games")
        expect(guest.dialog).to_contain_text("No game has been finished")
        guest.close()
        guest.page.get_by_role("link", name="Watchword").click()
        guest.press("Make a room")
        expect(guest.headline).to_have_text("Briefing room")
        assert guest.page.url.startswith(f"{public}/r/")


def test_an_invitation_is_copied_over_plain_http(crowd):
    host = crowd.host(size=LAPTOP)
    assert not host.page.evaluate("isSecureContext")
    host.press("Copy link")
    expect(host.button("Copied")).to_be_visible()
    host.press("Chat")
    host.page.get_by_label("Write to all").press("ControlOrMeta+V")
    expect(host.page.get_by_label("Write to all")).to_have_value(host.page.url)


def test_an_invitation_says_when_nobody_else_could_follow_it(crowd, server):
    host = crowd.host(url=server.url, size=LAPTOP)
    expect(host.page.get_by_text("This link works only on this computer")).to_be_visible()
