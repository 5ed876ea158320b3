"""Distil public dictionaries into the referee's. docs/referee.md lists what it needs."""

import argparse
import gzip
from importlib import import_module
from pathlib import Path

from builders.referee.recipe import Recipe, buildable
from watchword.words import languages

parser = argparse.ArgumentParser(prog="python -m builders.referee", description=__doc__)
parser.add_argument("codes", nargs="+", choices=buildable(), help="the languages to build")

for code in parser.parse_args().codes:
    recipe = Recipe.read(code)
    pipeline = import_module(f"builders.referee.{recipe.pipeline}")
    lines = sorted({f"{line}\n".encode() for line in pipeline.lines(recipe)})
    path = Path(languages.__file__).parent / code / languages.DICTIONARY
    path.write_bytes(gzip.compress(b"".join(lines), mtime=0))
    print(f"{code}: {len(lines):,} lines, {path.stat().st_size / 1e6:.2f} MB")
