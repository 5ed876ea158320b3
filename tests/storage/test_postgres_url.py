"""URLs as hosted databases hand them out."""

import re
import ssl
import subprocess

import pytest

from rig.postgres import Postgres
from rig.programs import POSTGRES
from watchword.storage import open_store
from watchword.storage.store import StoreError


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    """The URL of a database with a certificate for localhost, and that certificate."""
    folder = tmp_path_factory.mktemp("certificate")
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt"
        " -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    )
    subprocess.run(command.split(), cwd=folder, capture_output=True, check=True)
    programs = POSTGRES.find() or pytest.skip(POSTGRES.advice)
    with Postgres(programs, "fsync = off\nssl = on", [*folder.iterdir()], passwords=True) as server:
        yield server.new_database().replace("127.0.0.1", "localhost"), folder / "server.crt"


@pytest.fixture(autouse=True)
def no_certificate_variables(monkeypatch):
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(variable, "")  # so that what the store sets is undone
        monkeypatch.delenv(variable)


async def works(url):
    store = await open_store(None, url)
    try:
        return await store.count() == 0
    finally:
        await store.close()


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require&channel_binding=require",
        "ssl=true",
        "require_auth=scram-sha-256",
        "connect_timeout=10&keepalives=1&keepalives_idle=30&tcp_user_timeout=9000",
        "sslmode=verify-full&sslrootcert=system",
        "sslmode=verify-full&sslrootcert={certificate}",
        "application_name=my%20game&options=-c%20work_mem%3D8MB",
    ],
)
async def test_it_connects(hosted, query, monkeypatch):
    url, certificate = hosted
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert await works(f"{url}?{query.format(certificate=certificate)}")


async def test_the_systems_certificates_and_the_hosts_name_are_really_checked(hosted, monkeypatch):
    url, certificate = hosted
    with pytest.raises(StoreError, match="certificate verify failed"):
        await works(f"{url}?sslrootcert=system")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with pytest.raises(StoreError, match="does not match host name"):
        await works(f"{url.replace('localhost', '127.0.0.1')}?sslrootcert=system")


async def test_the_system_is_where_python_finds_its_certificates(hosted, monkeypatch):
    url, certificate = hosted
    paths = ssl.get_default_verify_paths()._replace(cafile=str(certificate))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    assert await works(f"{url}?sslrootcert=system")


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("channel_binding=require", "channel binding required"),
        ("sslmode=require", "SSL was required"),
        ("ssl=true", "SSL was required"),
        ("require_auth=scram-sha-256", "did not complete authentication"),
        ("sslmod=require", "no parameter sslmod"),
    ],
)
async def test_a_url_never_gets_less_security_than_it_asks_for(postgres, query, said):
    with pytest.raises(StoreError, match=said):
        await works(f"{postgres.new_database()}?{query}")


async def test_a_certificate_that_cannot_be_read_is_named(hosted, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "junk.pem").write_text("junk")
    for query, file in (
        (f"sslrootcert={tmp_path}/none.pem", "none.pem"),
        (f"sslrootcert={tmp_path}/junk.pem", "junk.pem"),
        ("", ".postgresql/root.crt"),
    ):
        with pytest.raises(StoreError, match=re.escape(str(tmp_path / file))) as caught:
            await works(f"{hosted[0]}?sslmode=verify-full&{query}")
        assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    "url",
    [
        "u:hunter2@host:hunter2/db",
        "u:hunter2@[/db",
        "u:hunter2@h?sslmode=x",
        "u:a@hunter2@h/db",
        "u:hunter2/a@h/db",
        "u:hunter2%@h/db",
    ],
)
async def test_a_url_that_cannot_be_read_is_not_quoted(url):
    with pytest.raises(StoreError) as caught:
        await works(f"postgresql://{url}")
    assert "hunter2" not in str(caught.value)
