import doctest
import re
from pathlib import Path
from typing import get_args

import pytest

from watchword.rooms.permissions import Action

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return page.read_text("utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if ">>> " in text(p)], ids=lambda p: p.name)
def test_a_pages_sessions_run_as_shown(page):
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", text(page), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(sessions, {}, page.name, None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert (failed, tried > 0) == (0, True)


def test_links_lead_to_files():
    links = [(p, link) for p in PAGES for link in re.findall(r"\]\((?!http)([^)#]+)", text(p))]
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_the_protocol_page_has_every_command():
    page = text(ROOT / "docs" / "protocol.md")
    assert [action for action in get_args(Action) if f"`{action}`" not in page] == []
