"""`watchword serve`."""

import errno
import ipaddress
import logging
import math
import os
import re
import socket
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from watchword.cli.console import fail
from watchword.cli.stores import DEFAULT_DATA, Data, Database
from watchword.rooms.moment import RoomLimits
from watchword.server import logs, network
from watchword.server.config import Config, Limits
from watchword.service.push.services import ORIGIN
from watchword.storage.store import StoreError

_ROOM = RoomLimits()

log = logging.getLogger(__name__)


def _limit(meaning: str, least: int = 1, most: int | None = None) -> Any:
    return typer.Option(help=meaning, min=least, max=most, metavar="N", show_envvar=False)


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port.")] = 8000,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let in the other devices on this network.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy or tunnel in front.")
    ] = None,
    proxies: Annotated[
        str,
        typer.Option(help="Whose X-Forwarded-For to believe: addresses or networks, by commas."),
    ] = "",
    password: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Making a room takes it. Joining does not.")
    ] = None,
    push: Annotated[
        bool, typer.Option(help="Tell players of their turn by Web Push, if they ask for it.")
    ] = True,
    push_services: Annotated[
        str, typer.Option(metavar="ORIGINS", help="More origins that pushes may go to, by commas.")
    ] = "",
    data: Data = DEFAULT_DATA,
    database: Database = None,
    packs: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="More word packs.", show_default="packs, in --data"),
    ] = None,
    keep_days: Annotated[
        float, typer.Option(min=0, metavar="N", help="Delete a room once it is idle for so long.")
    ] = Config.keep_days,
    pace: Annotated[
        float, typer.Option(min=0, metavar="N", help="Seconds between a computer's guesses.")
    ] = Config.pace,
    log_format: Annotated[Literal["plain", "json"], typer.Option(help="The log's form.")] = "plain",
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], typer.Option(help="The least that is logged.")
    ] = "info",
    max_message_bytes: Annotated[int, _limit("A socket's message.", 512)] = Limits.message_bytes,
    max_upload_bytes: Annotated[
        int, _limit("A word list.", most=Limits.upload_bytes)
    ] = Limits.upload_bytes,
    max_nesting: Annotated[int, _limit("Levels of JSON.", 3, 100)] = Limits.nesting,
    max_name_length: Annotated[int, _limit("Characters in a name.", 8)] = _ROOM.name_length,
    max_clue_length: Annotated[int, _limit("Characters in a clue.", 20)] = _ROOM.clue_length,
    max_chat_length: Annotated[int, _limit("Characters in a chat line.")] = _ROOM.chat_length,
    max_people: Annotated[int, _limit("People in a room.", 2)] = _ROOM.people,
    max_rooms: Annotated[int, _limit("Rooms in the store.")] = Limits.rooms,
    max_rooms_per_hour: Annotated[int, _limit("New rooms, by address.")] = Limits.rooms_an_hour,
    max_stored_mb_per_day: Annotated[
        int, _limit("Megabytes stored, by address.")
    ] = Limits.stored_mb_a_day,
    max_connections: Annotated[int, _limit("Sockets in all.")] = Limits.connections,
    max_connections_per_address: Annotated[
        int, _limit("Sockets, by address.")
    ] = Limits.connections_an_address,
    max_commands_per_second: Annotated[
        int, _limit("Messages, by socket.")
    ] = Limits.commands_a_second,
    max_requests_per_minute: Annotated[
        int, _limit("API requests and new sockets, by address.")
    ] = Limits.requests_a_minute,
    max_uploads_per_minute: Annotated[
        int, _limit("Word lists, by address.")
    ] = Limits.uploads_a_minute,
    max_studies_per_minute: Annotated[
        int, _limit("Reviews and new daily boards, by address.")
    ] = Limits.studies_a_minute,
    max_wrong_codes_per_minute: Annotated[
        int, _limit("Wrong room codes, by address.")
    ] = Limits.wrong_codes_a_minute,
    max_wrong_passwords_per_minute: Annotated[
        int, _limit("Wrong passwords, by address.")
    ] = Limits.wrong_passwords_a_minute,
    max_thinkers: Annotated[int, _limit("Computer players thinking at once.")] = Limits.thinkers,
    max_stall_seconds: Annotated[
        int, _limit("How long a socket may leave its messages unread.")
    ] = Limits.stall_seconds,
) -> None:
    """Host the game. Each option is also a variable: --public-url is WATCHWORD_PUBLIC_URL."""
    from watchword.server import run  # slow to import, and the other commands have no use for it

    logs.set_up(log_format == "json", log_level)
    public_url, trusted = _checked_url(public_url), _checked_proxies(proxies)
    if not (keep_days >= 0 and pace < math.inf):  # nan, with which PostgreSQL would keep no room
        fail("--keep-days and --pace take plain numbers, such as 30 or 0.5.")
    if packs and not os.path.isdir(packs):  # noqa: PTH112
        fail(f"There is no folder {packs}. Name a folder of word lists with --packs.")
    with _listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        # Without --lan this may be a container, whose own address is of no use to anyone.
        address = public_url or (network.lan_url(listener) if lan else None)
        config = Config(
            data=data,
            database=database,
            password=password or None,
            packs=packs,
            public_url=public_url,
            address=address,
            proxies=trusted,
            push=push,
            push_services=_checked_origins(push_services),
            keep_days=keep_days,
            pace=pace,
            room_limits=RoomLimits(max_people, max_name_length, max_clue_length, max_chat_length),
            limits=Limits(
                message_bytes=max_message_bytes,
                upload_bytes=max_upload_bytes,
                nesting=max_nesting,
                rooms=max_rooms,
                rooms_an_hour=max_rooms_per_hour,
                stored_mb_a_day=max_stored_mb_per_day,
                connections=max_connections,
                connections_an_address=max_connections_per_address,
                commands_a_second=max_commands_per_second,
                requests_a_minute=max_requests_per_minute,
                uploads_a_minute=max_uploads_per_minute,
                studies_a_minute=max_studies_per_minute,
                wrong_codes_a_minute=max_wrong_codes_per_minute,
                wrong_passwords_a_minute=max_wrong_passwords_per_minute,
                thinkers=max_thinkers,
                stall_seconds=max_stall_seconds,
            ),
        )

        def greet() -> None:
            log.info("Watchword %s has started.", version("watchword"))
            if log_format == "json":
                log.info("Watchword is at %s", address or network.local_url(listener))
            else:
                _greet(listener, address, lan, bool(trusted))

        try:
            run.serve(config, listener, greet)
        except StoreError as error:
            fail(str(error))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return network.listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Stop what is using it, or choose another with --port.")
        fail(f"Cannot listen on {host}, port {port}: {error.strerror}. See --host and --port.")
    except TypeError:  # it cannot be encoded
        fail("--host takes an address or a name, such as 0.0.0.0.")


def _checked_url(url: str | None) -> str | None:
    if url is None:
        return None
    parts = re.fullmatch(r"(https?)://((?:[\w.-]+|\[[\da-fA-F:]+\])(?::\d{1,5})?)(/[^?#\s]*)?", url)
    if parts is None or not url.isprintable():
        fail("--public-url takes a whole address, such as https://example.org/watchword/.")
    scheme, host, path = parts.groups("")
    # As a browser writes an origin.
    host = host.lower().removesuffix(":443" if scheme == "https" else ":80")
    return f"{scheme}://{host}{path.rstrip('/')}/"


def _checked_proxies(listed: str) -> tuple[str, ...]:
    proxies = list[str]()
    for proxy in listed.replace(",", " ").split():
        try:
            its = ipaddress.ip_network(proxy)
        except ValueError:
            fail(f"--proxies takes addresses or networks, such as 10.0.0.0/8, not {proxy}.")
        proxies.append(proxy)
        if its.version == 4:  # as it appears to a server that listens on ::
            proxies.append(f"::ffff:{its.network_address}/{96 + its.prefixlen}")
    return tuple(proxies)


def _checked_origins(listed: str) -> tuple[str, ...]:
    origins = tuple(origin.lower().rstrip("/") for origin in listed.replace(",", " ").split())
    for origin in origins:
        if not re.fullmatch(ORIGIN, origin):
            fail(f"--push-services takes origins, such as https://push.example.org, not {origin}.")
    return origins


def _greet(listener: socket.socket, address: str | None, lan: bool, proxied: bool) -> None:
    typer.echo(f"Watchword is at {network.local_url(listener)} (Ctrl+C stops it).")
    if address:
        typer.echo(f"Others join at {address}")
        if lan:
            _show_qr_code(address)
    elif lan:
        typer.echo("This machine seems to be on no network, so nobody else can join.")
    elif proxied:
        typer.echo("To invite others, open the address of your tunnel or proxy instead.")
    elif network.is_loopback(listener):
        typer.echo("Only this machine can reach it.")
        typer.echo("To let phones in, stop it and run the same command with --lan at the end.")
    else:
        typer.echo("For invitations that others can open, add --lan or --public-url.")


def _show_qr_code(url: str) -> None:
    import segno

    with suppress(UnicodeEncodeError):  # a console with no block characters
        segno.make_qr(url).terminal(compact=True, border=2)
    typer.echo()
