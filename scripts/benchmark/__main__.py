import argparse
import json

from benchmark.trials import Figures, measure
from watchword.server.run import run_tuned


def show(figures: Figures, indent: str = "") -> None:
    for name, value in figures.items():
        if isinstance(value, dict):
            print(f"{indent}{name}:")
            show(value, indent + "  ")
        else:
            print(f"{indent}{name}: {value}")


async def main(quick: bool, as_json: bool) -> None:
    figures = await measure(quick)
    if as_json:
        print(json.dumps(figures))
    else:
        show(figures)


parser = argparse.ArgumentParser("scripts/bench", description="Watchword against a bare relay.")
parser.add_argument("--quick", action="store_true", help="only the main load: under a minute")
parser.add_argument("--json", action="store_true", help="end with one line of JSON")
arguments = parser.parse_args()
run_tuned(main(arguments.quick, arguments.json))
