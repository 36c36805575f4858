"""Who gets in, and what the page may ask for."""

import asyncio
import json
import re
import signal
import subprocess
import sys
from datetime import timedelta
from types import SimpleNamespace

import pytest

from campaign.umpire.commands.base import every_command
from campaign.web import network
from campaign.web.api import Api
from campaign.web.server import Server
from tests.player import Player
from tests.web.serving import Served
from tests.web.threaded import Threaded

# Each thing that the page may send, with its arguments.
LISTED = {
    name: set(each.__struct_fields__) - set(each.withheld)
    for name, each in every_command().items()
    if each.on_page
}
LISTED |= {"new": {"name"}, "use": {"file"}, "roll": {"chart", "rolled"}, "answer": {"value"}}
LISTED |= dict.fromkeys(("undo", "redo", "back"), ())


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    player = Player(tmp_path_factory.mktemp("served"))
    player("new Fall --seed 1")
    player.start()
    with Threaded(player) as server:
        yield server


@pytest.fixture
def served(newcomer):
    with Threaded(newcomer) as server:
        yield server


@pytest.fixture
def addresses(monkeypatch):
    """A computer called den, whose addresses can be changed. Nothing is sent to them."""
    found = ["192.0.2.7"]
    monkeypatch.setattr(network, "addresses", lambda: found)
    monkeypatch.setattr(network.socket, "gethostname", lambda: "Den")
    return found


def refused(game, response, status, reason):
    assert response.status == status
    assert reason in response.text
    before = game.player.revision
    game.player.reopen()
    assert game.player.revision == before
    return True


def test_the_link_has_a_128_bit_key_and_is_on_loopback(game):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=[0-9a-f]{32}", game.reply["url"])
    with network.listen(0, lan=False) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_the_key_is_swapped_for_a_cookie(game):
    response = game.request(f"/?key={game.key}", Cookie=None)
    assert (response.status, response.getheader("Location")) == (303, "/")
    cookie = response.getheader("Set-Cookie").lower()
    assert "httponly" in cookie and "samesite=lax" in cookie and "secure" not in cookie
    assert cookie.startswith(f"reaper-{game.port}={game.key};")
    assert f"max-age={timedelta(days=365).total_seconds():.0f};" in cookie


def test_only_the_whole_key_will_do(game):
    key = game.key
    for wrong in ("", key[:1], key[:16], key[:-1], key[1:], key + "0", key[:-1] + "g"):
        cookie = f"reaper-{game.port}={wrong}"
        assert refused(game, game.request("/api/snapshot", Cookie=cookie), 403, "no key")
        assert refused(game, game.request(f"/?key={wrong}", Cookie=None), 403, "no key")


def test_the_key_counts_only_in_the_link_or_in_this_ports_cookie(game):
    assert game.request("/api/pulse", Cookie=f"reaper-{game.port + 1}={game.key}").status == 403
    assert game.request(f"/api/pulse?key={game.key}", Cookie=None).status == 403


def test_a_person_is_refused_in_plain_words_and_the_page_in_json(game):
    page = game.request("/", Cookie=None).text
    assert "This link has no key" in page and "width=device-width" in page
    assert "no key" in json.loads(game.request("/api/pulse", Cookie=None).text)["error"]


def test_each_visit_renews_the_cookie(game):
    assert game.request("/").getheader("Set-Cookie").startswith(f"reaper-{game.port}={game.key};")
    assert game.request("/", Cookie=None).getheader("Set-Cookie") is None


@pytest.mark.parametrize(("lan", "status"), [(False, 400), (True, 200)])
def test_the_computers_network_names_count_only_with_lan(newcomer, addresses, lan, status):
    with Threaded(newcomer, lan) as server:

        def asked_as(*names):
            return {server.request("/", Host=f"{name}:{server.port}").status for name in names}

        assert asked_as("127.0.0.1", "localhost", "LocalHost") == {200}
        assert asked_as("192.0.2.7", "den", "den.local") == {status}
        assert asked_as("192.0.2.8", "den.test", "de", "localhost/x") == {400}
        addresses[:] = ["192.0.2.8"]
        assert asked_as("192.0.2.8") == {status}


def test_a_device_is_greeted_once_and_only_with_the_key(served):
    served.request("/api/pulse", Cookie=None)
    assert served.told == []
    assert [served.request("/", method=each).status for each in ("GET", "HEAD")] == [200, 200]
    assert served.told == ["A device has connected, from 127.0.0.1."]


def test_a_tap_may_be_20000_bytes_and_name_its_charset(camp, served):
    body = json.dumps(served.body("recruit", name="Gus")).encode()
    assert refused(served, served.request("/api/tap", body.ljust(20_001)), 413, "20,000 bytes")
    kind = "application/json ; charset=utf-8"
    assert json.loads(served.request("/api/tap", body.ljust(20_000), Content_Type=kind).text)["ok"]


def test_each_failure_to_read_has_its_status(newcomer, served, monkeypatch):
    assert refused(served, served.request("/api/screen/cellar"), 404, "no such screen")
    assert refused(served, served.request("/api/screen/roster"), 422, "no campaign")
    monkeypatch.delenv("CAMPAIGN_DEBUG")
    monkeypatch.setattr(Api, "pulse", lambda _: 1 / 0)
    assert refused(served, served.request("/api/pulse"), 500, "Nothing is lost")


def test_the_page_loads_nothing_from_elsewhere(game):
    policy = game.request("/").getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy
    assert set(re.findall(r" ([^ ;]+)(?:;|$)", policy)) == {"'none'", "'self'"}


@pytest.mark.parametrize("path", ["/", "/?key=00", "/?key=%C3%A9", "/page.js", "/api/snapshot"])
def test_nothing_is_read_without_the_key(game, path):
    assert refused(game, game.request(path, Cookie=None), 403, "Scan the code")


@pytest.mark.parametrize(
    ("headers", "status", "reason"),
    [
        ({"Cookie": None}, 403, "no key"),
        ({"Host": "elsewhere.test"}, 400, "not this computer's address"),
        ({"Host": "127.0.0.1.elsewhere.test"}, 400, "not this computer's address"),
        ({"Host": "elsewhere.test@127.0.0.1"}, 400, "not this computer's address"),
        ({"Host": "[::"}, 400, "not this computer's address"),
        ({"Origin": None}, 403, "another page"),
        ({"Origin": "null"}, 403, "another page"),
        ({"Origin": "http://127.0.0.1:1"}, 403, "another page"),
        ({"Content_Type": "text/plain"}, 415, "JSON"),
    ],
)
def test_a_write_from_anywhere_else_is_refused(game, headers, status, reason):
    response = game.request("/api/tap", game.body("aim", figure="Ana"), **headers)
    assert refused(game, response, status, reason)


def test_a_write_is_never_a_get(game):
    response = game.request("/api/tap", game.body("aim", figure="Ana"), method="GET")
    assert refused(game, response, 405, "")


@pytest.mark.parametrize(
    ("changes", "status", "reason"),
    [
        ({"revision": 0}, 409, "moved on"),
        ({"revision": None}, 409, "moved on"),
        ({"campaign": "other.sqlite"}, 409, "Another campaign"),
        ({"command": "export"}, 400, "cannot do that"),
        ({"command": "board new"}, 400, "cannot do that"),
        ({"args": {"figure": "Ana", "file": "x"}}, 400, "cannot do that"),
        ({"args": {"figure": "x" * 30_000}}, 413, "too long"),
        ({"args": {"figure": 7}}, 200, '"ok":false'),
        ({"args": {}}, 200, '"ok":false'),
        ({"extra": 1}, 400, "could not be read"),
        ({"args": []}, 400, "could not be read"),
        ({"command": "roll", "args": {"chart": 6}}, 400, "needs some text"),
        ({"command": "place", "args": {"count": 10**30}}, 200, '"ok":false'),
        ({"command": "note", "args": {"text": "\ud800"}}, 400, "could not be read"),
    ],
)
def test_a_bad_tap_changes_nothing(game, changes, status, reason):
    response = game.request("/api/tap", game.body("aim", figure="Ana") | changes)
    assert refused(game, response, status, reason)


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe", b"[]", b'{"args":' + b"[" * 9000])
def test_a_malformed_body_changes_nothing(game, body):
    assert refused(game, game.request("/api/tap", body), 400, "could not be read")


@pytest.mark.parametrize("command", sorted(LISTED))
def test_no_argument_of_the_wrong_shape_is_a_fault(game, command):
    for odd in ([[]], {"a": 1}, 1.5):
        args = dict.fromkeys(LISTED[command], odd) or {"extra": odd}
        response = game.request("/api/tap", game.body(command, **args))
        assert response.status < 500 and not json.loads(response.text)["ok"]


@pytest.mark.parametrize("path", ["/../pyproject.toml", "/%2e%2e%2fapp.py", "/app.py", "/api/x"])
def test_only_the_pages_own_files_are_served(game, path):
    assert game.request(path).status == 404


def test_a_scenario_or_chart_is_never_a_path(camp, served):
    scenario = camp.write("loose/yard.yaml", {"name": "Loose", "entry_points": ["Gate"]})
    assert "no scenario" in served.tap("start", scenario=str(scenario))["error"]
    assert "no scenario" in served.tap("record", scenario=str(scenario))["error"]
    assert "no scenario" in served.get(f"screen/briefing?name={scenario}")["error"]
    assert "no chart" in served.tap("roll", chart=str(scenario))["error"]
    assert "no campaign" in served.tap("use", file=str(scenario))["error"]


def test_the_key_and_port_last_until_a_new_key_is_asked_for(newcomer):
    with Served(newcomer) as server:
        first = server.key
        server.stop()
        server.start()
        link = server.reply["url"]
        server.stop()
        server.start("--new-key")
        assert first in link and server.key != first
        assert server.reply["url"] == link.replace(first, server.key)
        assert server.request(f"/?key={first}").status == 403


def test_a_port_in_use_says_what_to_do(game, newcomer):
    done = newcomer.shell("serve", "--port", game.port)
    assert done.returncode == 1
    assert "is in use" in done.stderr and f"serve --port {game.port + 1}" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_it_greets_a_device_and_stops_quietly(newcomer):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    command = newcomer.command("serve", "--port", 0)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, preexec_fn=hear_ctrl_c
    ) as process:
        link = next(line for line in process.stdout if line.startswith("http"))
        visitor = Served.__new__(Served)
        visitor.port, visitor.key = re.search(r":(\d+)/\?key=(\w+)", link).groups()
        assert visitor.request("/").status == 200
        process.send_signal(signal.SIGINT)
        said = process.stdout.read()
    assert "A device has connected, from 127.0.0.1." in said
    assert "Everything is saved." in said and "Traceback" not in said
    assert process.returncode == 0


def test_the_likeliest_address_comes_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "tun0": "10.8.0.2",
        "vEthernet (WSL)": "192.168.80.1",
        "eth1": "169.254.3.3",
        "wlan0": "192.168.1.20",
    }
    listed = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1",))])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: listed)
    assert network.addresses() == ["192.168.1.20", "192.168.80.1", "10.8.0.2", "169.254.3.3"]


@pytest.mark.parametrize("name", ["bridge100", "WireGuard Tunnel", "wg0", "Wintun Userspace"])
def test_wifi_comes_before_a_virtual_machine_or_a_tunnel(monkeypatch, name):
    listed = [
        SimpleNamespace(nice_name=each, ips=[SimpleNamespace(ip=ip)])
        for each, ip in ((name, "192.168.64.1"), ("en0", "10.0.0.5"))
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: listed)
    assert network.addresses() == ["10.0.0.5", "192.168.64.1"]


def test_an_address_that_the_computer_gave_itself_is_no_network(newcomer, addresses):
    server = Server(newcomer.home, False, 0, False)
    server.listener.close()
    assert server.on_a_network
    addresses[:] = ["169.254.3.3"]
    assert not server.on_a_network


def test_it_serves_on_a_selector_loop(served):
    loops = {type(each.get_loop()) for each in (served.get("pulse") and served.running.servers)}
    assert loops == {asyncio.SelectorEventLoop}


def test_other_commands_do_not_import_the_server(camp):
    imported = camp.shell("roster", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "sqlalchemy" in imported
    assert not re.search("starlette|uvicorn|segno|ifaddr", imported)
