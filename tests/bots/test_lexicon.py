import subprocess
import sys

import pytest

from watchword.bots import LANGUAGES, Advisor
from watchword.bots.lexicon import FOLDER
from watchword.words.packs import load_packs


def test_the_lexicon_is_under_25_mb():
    assert 0 < sum(file.stat().st_size for file in FOLDER.glob("*/*")) < 25_000_000


@pytest.mark.parametrize(
    "pack",
    [pack for pack in load_packs().values() if pack.language in LANGUAGES],
    ids=lambda p: p.id,
)
def test_every_word_of_our_packs_is_known(pack):
    advisor = Advisor(pack.language)
    assert [word for word in pack.words if not advisor.knows(word)] == []


def test_nothing_is_loaded_before_the_first_question():
    program = """
import sys, watchword.cli, watchword.bots
advisor = watchword.bots.Advisor("en")
print("numpy" in sys.modules)
advisor.knows("moon")
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False", b"True"]


@pytest.mark.parametrize(("language", "style"), [("de", "normal"), ("en", "wild")])
def test_an_unknown_language_or_style_is_refused(language, style):
    with pytest.raises(ValueError, match=r"not '(de|wild)'"):
        Advisor(language, style)
