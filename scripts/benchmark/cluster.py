"""The same load on one, two and four servers, with one PostgreSQL, behind deploy/nginx.conf."""

import sys
from collections import Counter
from contextlib import ExitStack
from functools import partial

from benchmark.load import RATE, ROOMS, Load, running, scratch
from benchmark.parties import GameParty
from benchmark.process import WATCHWORD, cpu_seconds
from rig.nginx import nginx
from rig.ports import free_port
from rig.postgres import Postgres, query
from rig.programs import NGINX, POSTGRES

CLUSTERS = {"one": (1, True), "two": (2, True), "four": (4, True), "four_unsharded": (4, False)}
TURNS = 6
TURN_SECONDS = 2  # a whole beat, so that each turn pays for one

_SETTINGS = "shared_preload_libraries = 'pg_stat_statements'\nmax_connections = 200"
_STATEMENTS = """
    SELECT coalesce(sum(calls), 0)::bigint FROM pg_stat_statements JOIN pg_database ON oid = dbid
    WHERE datname = '{}'"""


async def several_servers() -> dict[str, object]:
    for program in (POSTGRES, NGINX):
        if not program.find():
            sys.exit(program.advice)
    with Postgres(POSTGRES.find(), _SETTINGS) as postgres, ExitStack() as stack:
        counter = postgres.new_database()
        await query(counter, "CREATE EXTENSION pg_stat_statements")
        loads, names = {}, {}
        for name, (size, sharded) in CLUSTERS.items():
            database = postgres.new_database()
            loads[name] = _cluster(stack, database, size, sharded)
            names[name] = database.rpartition("/")[2]
            await loads[name].grow_to(ROOMS // 2, acts_a_game=15)
        statements, cpu = Counter[str](), Counter[str]()
        for _ in range(TURNS):
            for name, load in loads.items():
                statements[name] -= await _statements(counter, names[name])
                cpu[name] -= cpu_seconds(postgres.processes)
                await load.run(RATE, TURN_SECONDS)
                cpu[name] += cpu_seconds(postgres.processes)
                statements[name] += await _statements(counter, names[name])
        results = {
            name: load.figures()
            | {"statements": round(statements[name] / len(load.done), 2)}
            | {"postgres_cpu_us": round(cpu[name] / len(load.done) * 1e6)}
            for name, load in loads.items()
        }
    ratios = {
        f"{figure.removesuffix('_us')}_ratio": round(
            results["four"][figure] / results["one"][figure], 2
        )
        for figure in ("cpu_us", "statements")
    }
    return ratios | results


async def _statements(counter: str, database: str) -> int:
    return (await query(counter, _STATEMENTS.format(database)))[0][0]


def _cluster(stack: ExitStack, database: str, size: int, sharded: bool) -> Load:
    program = [*WATCHWORD, "--database", database]
    servers, port = [stack.enter_context(running(program)) for _ in range(size)], free_port()
    stack.enter_context(nginx(stack.enter_context(scratch()), port, *(s.port for s in servers)))
    load = Load(servers, partial(GameParty, sharded=sharded), (port, "/watchword"))
    stack.callback(load.close)
    return load
