import json
import unicodedata
from importlib.resources import files

import pytest

from watchword.words.packs import Pack, load_packs

PACKS = load_packs()
AT_LEAST = {"en": 800, "en-easy": 400, "de": 400, "es": 400, "fr": 400, "lt": 400}
PLURAL_ENDINGS = {"en": ["S", "ES"], "es": ["S", "ES"], "fr": ["S", "X"], "de": ["N", "EN"]}
WORDS = tuple(f"žodis{letter}" for letter in "abcdefghijklmnopqrstuvwxy")
LINES = "\n".join(WORDS)


@pytest.mark.parametrize(("pack_id", "count"), AT_LEAST.items())
def test_our_packs_are_large_enough(pack_id, count):
    assert len(PACKS[pack_id].words) >= count
    assert PACKS[pack_id].language == pack_id[:2]


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_every_line_of_ours_is_a_word_in_capitals(pack):
    """So the reader dropped nothing, and there are no duplicates."""
    text = (files("watchword.words.packs") / f"{pack.id}.txt").read_text("utf-8")
    header = [f"# name: {pack.name}", f"# language: {pack.language}", "# source: model-written"]
    assert text.splitlines() == [*header, *map(str.upper, pack.words)]


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_no_word_of_ours_is_nearly_another(pack):
    bare = {"".join(filter(str.isalpha, unicodedata.normalize("NFD", w))) for w in pack.words}
    assert len(bare) == len(pack.words)
    endings = PLURAL_ENDINGS.get(pack.language, [])
    assert not bare & {word + ending for word in bare for ending in endings}


@pytest.mark.parametrize(
    ("file", "content", "name", "language"),
    [
        ("films.txt", LINES.encode(), "films", "en"),
        ("films.lt.csv", ";".join(WORDS).encode("cp1257"), "films", "lt"),
        ("films.old.json", json.dumps(WORDS).encode(), "films.old", "en"),
        ("a.de.txt", f"# name: Ūsai, 2\n# language: lt\n{LINES}".encode("cp1257"), "Ūsai, 2", "lt"),
        (
            "a.csv",
            f"# Name: Kino;;\r\n# Language: de-AT;;\r\n{LINES}".encode("utf-16"),
            "Kino",
            "de",
        ),
    ],
    ids=["plain", "language in the name", "json", "header", "header saved by Excel"],
)
def test_a_host_adds_a_pack(tmp_path, file, content, name, language):
    path = tmp_path / file
    path.write_bytes(content)
    assert load_packs(tmp_path) == PACKS | {path.stem: Pack(path.stem, name, language, WORDS)}


def test_a_host_replaces_a_pack_of_ours(tmp_path):
    (tmp_path / "en.txt").write_text(LINES, "utf-8")
    assert load_packs(tmp_path)["en"] == Pack("en", "en", "en", WORDS)


def test_a_bad_file_costs_one_warning(tmp_path, caplog):
    (tmp_path / "good.csv").write_text(LINES, "utf-8")
    (tmp_path / "good.txt").write_text(LINES, "utf-8")
    (tmp_path / "scan.pdf").write_bytes(b"%PDF-1.4")
    (tmp_path / "short.txt").write_text("moon\nsun", "utf-8")
    (tmp_path / ".DS_Store").write_bytes(b"\0\1")
    (tmp_path / "drafts").mkdir()
    assert set(load_packs(tmp_path)) == {*PACKS, "good"}
    twin, scan, short = caplog.messages
    assert "'good.txt': Another file" in twin
    assert "'scan.pdf': This is a PDF" in scan
    assert "'short.txt': A board needs 25 words, and it has 2" in short


def test_a_missing_folder_adds_nothing(tmp_path, caplog):
    assert load_packs(tmp_path / "packs") == PACKS
    assert not caplog.messages
