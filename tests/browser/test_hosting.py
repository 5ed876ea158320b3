"""A private server, a room with a door, and proxies that are set up wrongly."""

from importlib.metadata import version

import pytest
from playwright.sync_api import expect

from rig import nginx
from rig.ports import free_port
from tests.browser.inspection import audit
from tests.browser.player import HOST_NAME, Crowd
from tests.support.server import ServerProcess


def test_the_password_is_asked_for_once_and_never_of_a_guest(browser, tmp_path):
    with (
        ServerProcess(tmp_path, "--password", "šešėlis") as server,
        Crowd(browser, server) as crowd,
    ):
        host = crowd.visitor()
        expect(host.page.get_by_text(f"Watchword {version('watchword')}")).to_be_visible()
        host.press("Make a room")
        for password, why in (("guess", "is private"), ("šešėlis", "not the password")):
            expect(host.dialog).to_contain_text(why)
            host.dialog.get_by_label("Password").fill(password)
            host.press("Continue")
        crowd.guest(host.join("Ada"), "Bruno")
        host.page.goto(crowd.url)
        host.press("Guess words")
        expect(host.board).to_be_visible()
        assert "šešėlis" not in server.output


def test_an_owner_lets_a_newcomer_in_then_renames_mutes_and_removes_them(crowd):
    host = crowd.host()
    host.unfold("Locks")
    host.page.get_by_label("Newcomers wait").click()
    guest = crowd.visitor(host.page.url)
    guest.page.get_by_label("Your name").fill("Rude")
    guest.press("Join")
    expect(guest.page.get_by_text("The host has been asked")).to_be_visible()
    expect(host.page.get_by_text("“Rude” wants to join")).to_be_in_viewport()
    host.page.evaluate("scrollTo(0, 0)")  # to axe, a button that has scrolled under it is too small
    audit(host)
    host.press("Let in")
    guest.press("Chat")
    guest.page.get_by_label("Write to all").fill("boo")
    guest.press("Send")

    host.page.get_by_role("button", name="Rude").click()
    host.dialog.get_by_label("Name").fill("Polite")
    host.press("Change name")
    expect(guest.dialog).to_contain_text("Polite boo")
    host.page.get_by_role("button", name="Polite").click()
    host.press("Mute")
    expect(guest.dialog).to_contain_text("has muted you")
    host.page.get_by_role("button", name="Polite").click()
    host.press_and_confirm("Remove from the room")
    host.press("Chat")
    expect(host.dialog).to_contain_text("Nothing said yet")


@pytest.mark.parametrize(
    ("headers", "cause"),
    [
        ("proxy_set_header Host $http_host;", "Upgrade and Connection headers"),
        (
            "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;",
            "Host header",
        ),
    ],
)
def test_the_page_and_the_log_name_what_a_proxy_drops(browser, tmp_path, headers, cause):
    with ServerProcess(tmp_path) as server, Crowd(browser, server) as crowd:
        port = free_port()
        passed = f"proxy_pass {server.url}; proxy_http_version 1.1; {headers}"
        with nginx.serving(tmp_path, port, f"location / {{ {passed} }}"):
            visitor = crowd.visitor(f"http://{HOST_NAME}:{port}/r/BAKOT-MIRUL-DESAV")
            expect(visitor.page.get_by_text(cause)).to_be_visible()
        assert server.output.count(cause) == 1
