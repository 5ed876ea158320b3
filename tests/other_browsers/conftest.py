"""Firefox and WebKit, through Selenium. scripts/test-browsers gives them what they need."""

import shutil
import warnings

import pytest
from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.server import ServerProcess

PHONE = {"width": 360, "height": 640}

# Without this, its toolbar keeps WebKit's window 447 px wide.
BARE_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0 }"


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.enable_bidi = True  # its window has a least size too
    options.set_preference("network.proxy.type", 0)
    driver = webdriver.Firefox(options, FirefoxService(shutil.which("geckodriver")))
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
    return driver


def webkit(folder):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(BARE_TOOLBAR)
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # Selenium's, of its own call
        patch.setenv("XDG_CONFIG_HOME", str(folder))
        driver = webdriver.WebKitGTK(service=WebKitService(shutil.which("WebKitWebDriver")))
    driver.get("about:blank")
    toolbar = driver.get_window_size()["height"] - driver.execute_script("return innerHeight")
    driver.set_window_size(PHONE["width"], PHONE["height"] + toolbar)
    return driver


@pytest.fixture(scope="session", params=["webkit", "firefox"])
def driver(request, tmp_path_factory):
    start = {"webkit": webkit, "firefox": firefox}[request.param]
    with start(tmp_path_factory.mktemp("browser")) as started:
        yield started


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("rooms"), "--pace", 0) as started:
        yield started
