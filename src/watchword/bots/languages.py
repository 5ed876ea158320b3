"""The languages that the computer plays in. Each is a folder of `data`, named by its code."""

from pathlib import Path

FOLDER = Path(__file__).parent / "data"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/tact.txt")))
