"""Build the computer players' words. docs/computer-players.md lists what it needs."""

import argparse
import gzip

from builders import SOURCES
from builders.lexicon import english, files, glossed
from watchword.bots.languages import FOLDER
from watchword.bots.lexicon import glossary

buildable = sorted(path.parent.name for path in SOURCES.glob("*/never.txt"))
parser = argparse.ArgumentParser(prog="python -m builders.lexicon", description=__doc__)
parser.add_argument("codes", nargs="+", choices=buildable, help="the languages to build")

# The others are built on English.
for code in sorted(parser.parse_args().codes, key=lambda code: code != "en"):
    if code == "en":
        lexicon = english.distil()
        files.write(lexicon, FOLDER / code)
        familiarity = lexicon.familiarity
    else:
        entries = glossed.entries(code)
        text = "".join(f"{entry.line()}\n" for entry in entries)
        (FOLDER / code / glossary.FILE).write_bytes(gzip.compress(text.encode(), mtime=0))
        familiarity = [entry.familiarity for entry in entries]
    print(f"{code}: {len(familiarity):,} words, {sum(map(bool, familiarity)):,} of them clues")
