import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.browser.player", "tests.browser.inspection")

from rig.programs import CHROMIUM  # noqa: E402
from tests.browser.player import HOST_NAME, PATIENCE_MS, Crowd  # noqa: E402
from tests.support.server import ServerProcess  # noqa: E402

FLAGS = [
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # Even headless, Chromium spends a second on each context's address bar.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
]

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, which must be gone before any asyncio test starts.
@pytest.fixture(scope="package")
def browser():
    chromium = CHROMIUM.find() or pytest.skip(CHROMIUM.advice)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("rooms"), "--pace", "0") as server:
        yield server


@pytest.fixture
def crowd(browser, server):
    with Crowd(browser, server) as crowd:
        yield crowd
