import json
import re
import unicodedata
from importlib.resources import files

import pytest

from watchword.words.lists.reader import read_list
from watchword.words.packs import Pack, load_packs
from watchword.words.pictures.drawings import drawings

PACKS = load_packs()
FILES = {
    file.name.removesuffix(".txt"): file
    for file in files("watchword.words.packs").iterdir()
    if file.name.endswith(".txt")
}
PLURAL_ENDINGS = {"en": ["S", "ES"], "es": ["S", "ES"], "fr": ["S", "X"], "de": ["N", "EN"]}
WORDS = tuple(f"žodis{letter}" for letter in "abcdefghijklmnopqrstuvwxy")
LINES = "\n".join(WORDS)


@pytest.mark.parametrize("pack_id", sorted(FILES))
def test_our_packs_are_large_enough(pack_id):
    language, _, kind = pack_id.partition("-")
    assert PACKS[pack_id].language == language
    assert len(PACKS[pack_id].words) >= {"": 400, "easy": 300}.get(kind, 120)
    assert language in PACKS


@pytest.mark.parametrize("pack_id", sorted(FILES))
def test_our_themes_and_no_other_packs_name_a_drawing(pack_id):
    named = re.findall(r"(?m)^# drawing: (.*)", FILES[pack_id].read_text("utf-8"))
    is_theme = pack_id.partition("-")[2] not in ("", "easy")
    assert [name in drawings() for name in named] == [True] * is_theme
    assert len(set(PACKS[pack_id].samples) & set(PACKS[pack_id].words)) == 3 * is_theme


def test_english_has_the_most_words():
    assert len(PACKS["en"].words) >= 800
    assert len(PACKS["en-easy"].words) >= 400


def test_turkish_capitals_keep_their_dots():
    assert {"İNCİ", "IŞIK"} <= set(PACKS["tr"].words)


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_every_line_of_ours_is_a_word_in_capitals(pack):
    """So the reader dropped nothing, and there are no duplicates."""
    text = FILES[pack.id].read_text("utf-8")
    header = [f"# name: {pack.name}", f"# language: {pack.language}", "# source: model-written"]
    lines = [line for line in text.splitlines() if not re.match("# (drawing|samples): ", line)]
    assert lines == [*header, *map(str.upper, pack.words)]
    assert read_list(text, pack.language).words == pack.words


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_no_word_of_ours_is_nearly_another(pack):
    # Accents go, but not the voicing marks of kana: バス is a bus, and パス a pass.
    # Devanagari's vowels stay too, and so do the tones of Vietnamese.
    form = "NFC" if pack.language == "vi" else "NFD"
    no_letter = re.compile(r"[^\w\u3099\u309a\u0900-\u094d]")
    bare = {no_letter.sub("", unicodedata.normalize(form, word)) for word in pack.words}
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


@pytest.mark.parametrize(("named", "drawing"), [("guitar", "guitar"), ("../nothing", None)])
def test_a_hosts_pack_may_have_a_drawing(tmp_path, caplog, named, drawing):
    (tmp_path / "ours.txt").write_text(f"# drawing: {named}\n{LINES}", "utf-8")
    samples = WORDS[:3] if drawing else ()
    assert load_packs(tmp_path)["ours"] == Pack("ours", "ours", "en", WORDS, drawing, samples)
    assert ("no drawing" in caplog.text) == (drawing is None)
