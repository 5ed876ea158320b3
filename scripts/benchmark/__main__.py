import argparse
import json

from benchmark.cluster import several_servers
from benchmark.trials import Figures, against_the_relay, many_sockets, old_rooms
from watchword.server.run import run_tuned

FURTHER = {trial.__name__: trial for trial in (many_sockets, several_servers, old_rooms)}


def show(figures: Figures, indent: str = "") -> None:
    for name, value in figures.items():
        if isinstance(value, dict):
            print(f"{indent}{name}:")
            show(value, indent + "  ")
        else:
            print(f"{indent}{name}: {value}")


async def main(quick: bool, only: str | None, as_json: bool) -> None:
    figures = {} if only in FURTHER else await against_the_relay(quick)
    for name, trial in FURTHER.items():
        if only == name or not (only or quick):
            figures[name] = await trial()
    if as_json:
        print(json.dumps(figures))
    else:
        show(figures)


parser = argparse.ArgumentParser("scripts/bench", description="Watchword against a bare relay.")
parser.add_argument(
    "--quick", action="store_true", help="only the headline figures: under a minute"
)
parser.add_argument("--only", choices=["against_the_relay", *FURTHER], help="one part, in full")
parser.add_argument("--json", action="store_true", help="end with one line of JSON")
arguments = parser.parse_args()
run_tuned(main(arguments.quick, arguments.only, arguments.json))
