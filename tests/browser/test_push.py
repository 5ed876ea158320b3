"""Web Push, from the page's switch to the notification that the service worker shows."""

import json

from playwright.sync_api import expect

from tests.browser.player import Crowd
from tests.support.push_service import PushService
from tests.support.server import ServerProcess

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOWN = """async () => {
  const worker = await navigator.serviceWorker.getRegistration("static/");
  return (await worker.getNotifications()).map((it) => [it.title, it.tag, it.renotify]);
}"""


def test_a_push_becomes_a_notification_in_the_pages_language(browser, tmp_path):
    with (
        PushService() as service,
        ServerProcess(tmp_path, "--push-services", service.origin) as server,
        Crowd(browser, server) as crowd,
    ):
        crowd.url = f"{server.url}/"  # a browser trusts loopback as it does HTTPS
        ada, bruno = crowd.playing("coop", permissions=["notifications"])
        page = bruno.page
        # A browser subscribes with its maker's service, which a test cannot reach.
        page.evaluate(
            "it => { PushManager.prototype.subscribe = async () => it; }", service.subscription("b")
        )
        bruno.open("Language, look and sound")
        with page.expect_response("**/rooms/*/push") as answer:
            page.get_by_label("Show a notification").click()
        assert answer.value.ok
        page.evaluate(HIDE)
        ada.give_clue(1)
        _, message, _ = service.next()

        workers, devtools = [], page.context.new_cdp_session(page)
        devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda it: workers.extend(it["registrations"]),
        )
        devtools.send("ServiceWorker.enable")
        while not workers:
            page.wait_for_timeout(20)
        push = {"origin": server.url, "data": json.dumps(message)}
        shown = []
        for _ in range(100):
            devtools.send(
                "ServiceWorker.deliverPushMessage",
                push | {"registrationId": workers[0]["registrationId"]},
            )
            page.wait_for_timeout(200)
            if shown := page.evaluate(SHOWN):
                break
        assert shown == [["Your turn", page.url.rsplit("/", 1)[1], True]]


def test_over_plain_http_the_page_says_what_a_notification_needs(crowd):
    visitor = crowd.visitor()
    visitor.press("Language, look and sound")
    visitor.page.get_by_label("Show a notification").click()
    expect(visitor.toast).to_contain_text("need an https address")
    expect(visitor.page.get_by_label("Show a notification")).not_to_be_checked()
