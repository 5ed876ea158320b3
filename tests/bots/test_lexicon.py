import subprocess
import sys

import pytest

from watchword.bots import Advisor
from watchword.bots.languages import FOLDER


def test_the_lexicon_is_under_30_mb():
    assert 0 < sum(file.stat().st_size for file in FOLDER.glob("*/*")) < 30_000_000


def test_nothing_is_loaded_before_the_first_question():
    program = """
import sys, watchword.cli, watchword.bots
advisor = watchword.bots.Advisor("en")
print("numpy" in sys.modules)
advisor.knows("moon")
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False", b"True"]


@pytest.mark.parametrize(("language", "style"), [("ko", "normal"), ("en", "wild")])
def test_an_unknown_language_or_style_is_refused(language, style):
    with pytest.raises(ValueError, match=r"not '(ko|wild)'"):
        Advisor(language, style)
