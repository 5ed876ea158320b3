"""The computer players' processor time and memory. It needs only the package and psutil."""

import random
import sys
import time
from collections.abc import Callable
from statistics import median, quantiles

import psutil

from watchword import Referee
from watchword.bots import Advisor
from watchword.words.packs import load_packs

BOARDS = 200


def milliseconds(action: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - start)


def measure(language: str) -> None:
    words = load_packs()[language].words
    dice = random.Random(0)
    boards = [dice.sample(words, 26) for _ in range(BOARDS)]
    Referee(language).load()
    before = psutil.Process().memory_info().rss

    advisor = Advisor(language)
    print(f"loading, and a first clue: {milliseconds(advisor.clue, words[:1], [], [], []):.0f} ms")
    timings = {
        "clue": [milliseconds(advisor.clue, b[:9], b[9:17], b[17:24], b[24:25]) for b in boards],
        "ranking": [milliseconds(advisor.rank, b[25], b[:25]) for b in boards],
    }
    for name, times in timings.items():
        slow = quantiles(times, n=20)[-1]
        print(f"{name}: median {median(times):.1f} ms, 95th percentile {slow:.1f} ms")
    grown = psutil.Process().memory_info().rss - before
    print(f"memory beyond the referee's: {grown / 1e6:.0f} MB")


if __name__ == "__main__":
    measure(sys.argv[1] if len(sys.argv) > 1 else "en")
