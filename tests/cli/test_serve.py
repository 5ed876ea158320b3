import asyncio
import json
import os
import re
import socket
from importlib.metadata import version
from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from tests.support.party import Party
from tests.support.server import ServerProcess, run
from watchword.cli import app
from watchword.server import logs, network


def one_line(result):
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


async def test_it_listens_on_loopback_and_says_so(tmp_path):
    with ServerProcess(tmp_path) as server:
        async with Party(server.url) as party:
            await party.gather("coop")
        assert party.host.welcome["address"] is None
        assert "Only this machine can reach it" in server.output
        assert f"{server.url}/" in server.output


def test_with_lan_it_shows_a_qr_code_of_the_address_that_invitations_carry(monkeypatch):
    served = []
    monkeypatch.setattr(network, "_own_address", lambda: "192.0.2.7")
    monkeypatch.setattr(logs, "set_up", lambda *_: None)
    monkeypatch.setattr(
        "watchword.server.run.serve", lambda config, _, greet: (served.append(config), greet())
    )
    shown = CliRunner().invoke(app, ["serve", "--lan", "--port", "0"]).output
    assert re.fullmatch(r"http://192\.0\.2\.7:\d+/", served[0].address)
    assert f"Others join at {served[0].address}" in shown
    assert shown.count("█") > 100


async def test_settings_come_from_variables_and_the_json_log_holds_no_secret(tmp_path):
    variables = {"LOG_FORMAT": "json", "LOG_LEVEL": "debug", "MAX_PEOPLE": "7"}
    variables |= {"PUBLIC_URL": "https://Games.example:443/ww"}
    environment = os.environ | {f"WATCHWORD_{name}": value for name, value in variables.items()}
    with ServerProcess(tmp_path, env=environment) as server:
        async with Party(server.url) as party:
            await party.gather("coop")
        server.stop()
        welcome, log = party.host.welcome, server.output
    assert (welcome["address"], welcome["limits"]["people"]) == ("https://games.example/ww/", 7)
    started, address, made = (json.loads(line)["message"] for line in log.splitlines())
    assert started == f"Watchword {version('watchword')} has started."
    assert ("games.example" in address, party.code[:5] in made) == (True, True)
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert party.host.token.encode() not in stored
    assert not any(
        secret in log for secret in (party.host.token, party.host.you["key"], party.code)
    )


def test_a_port_in_use_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in one_line(
            run("serve", "--port", port, "--data", tmp_path)
        )


def test_a_host_that_is_no_text_gets_one_clear_line(tmp_path):
    assert "an address or a name" in one_line(run("serve", "--host", "\udcff", "--data", tmp_path))


def test_a_data_folder_that_cannot_be_written_gets_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    line = one_line(run("serve", "--port", 0, "--data", tmp_path / "file" / "data"))
    assert line.startswith("Cannot keep rooms in")


@pytest.mark.parametrize(
    ("flag", "value", "said"),
    [
        ("--public-url", "example.org", "whole address"),
        ("--public-url", "https://[example.org", "whole address"),
        ("--pace", "inf", "plain numbers"),
        ("--packs", "a" * 300, "no folder"),
        ("--proxies", "*", "addresses or networks"),
        ("--database", "mysql://user:hunter2@127.0.0.1/db", "postgresql://"),
        ("--database", "postgresql://user:hunter2@127.0.0.1:port/db", "cannot be read"),
    ],
)
def test_a_bad_setting_gets_one_clear_line_with_no_password(
    tmp_path, monkeypatch, flag, value, said
):
    monkeypatch.setattr(logs, "set_up", lambda *_: None)
    monkeypatch.setattr("watchword.server.run.run_tuned", asyncio.run)
    result = CliRunner().invoke(app, ["serve", "--port", "0", "--data", str(tmp_path), flag, value])
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout, said in line) == (1, "", True)
    assert "hunter2" not in line


def test_a_proxy_is_known_by_its_ipv4_address_on_a_server_that_listens_for_both(monkeypatch):
    served = []
    monkeypatch.setattr(logs, "set_up", lambda *_: None)
    monkeypatch.setattr("watchword.server.run.serve", lambda config, *_: served.append(config))
    CliRunner().invoke(app, ["serve", "--port", "0", "--proxies", "10.0.0.0/8"])
    trusted = [
        any(ip_address(peer) in ip_network(proxy) for proxy in served[0].proxies)
        for peer in ("10.1.2.3", "::ffff:10.1.2.3", "::ffff:11.1.2.3")
    ]
    assert trusted == [True, True, False]


def test_the_hosting_page_lists_every_setting():
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    flags = {option.opts[0] for option in typer.main.get_command(app).commands["serve"].params}
    assert set(re.findall(r"^\| `(--[a-z-]+)", page, re.MULTILINE)) == flags
