"""The page's key and port, which last between evenings, and the addresses that lead to it."""

import errno
import ipaddress
import re
import secrets
import socket
import sys
from pathlib import Path

import ifaddr
import msgspec
from msgspec import Struct

from campaign.content.files.durable import drafted
from campaign.rules.wording.events import Refusal, suggest

USUAL_PORT = 8613
LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile(
    r"^(tun|tap|utun|wg|ppp|zt|br-|bridge\d{3}|veth|virbr|vnic)|docker|vmnet|vbox|virtual|vpn"
    r"|tailscale|vethernet|wireguard|wintun|tunnel|zerotier|nordlynx|parallels",
    re.I,
)


class Link(Struct):
    key: str
    port: int = USUAL_PORT


def remembered(home: Path, new_key: bool) -> Link:
    try:
        link = msgspec.json.decode((home / "page.json").read_bytes(), type=Link)
    except (OSError, msgspec.DecodeError):
        link = Link("")
    if new_key or not re.fullmatch("[0-9a-f]{32}", link.key):
        link.key = secrets.token_hex(16)
    if not 0 < link.port < 2**16:
        link.port = USUAL_PORT
    return link


def remember(home: Path, link: Link) -> None:
    with drafted(home / "page.json") as draft:
        draft.touch(mode=0o600)
        draft.write_bytes(msgspec.json.encode(link))


def listen(port: int, lan: bool) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    # On Windows this option would let two servers share a port.
    if sys.platform != "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(("0.0.0.0" if lan else LOOPBACK, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            why = "is in use. If the page is already being served in another window, use that one"
        else:
            why = f"cannot be used ({error.strerror})"
        raise Refusal(
            f"Port {port} {why}.",
            suggest("serve", "Or take another port", port=port % 65535 + 1),
        ) from None
    return listener


def addresses() -> list[str]:
    """This computer's, the likeliest for a phone on the same Wi-Fi first."""
    found = {
        ip.ip: bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }

    def doubt(address: str) -> tuple[bool, ...]:
        parsed = ipaddress.ip_address(address)
        home_like = address.startswith("192.168.")
        return not is_handed_out(address), found[address], not parsed.is_private, not home_like

    return sorted((each for each in found if not each.startswith("127.")), key=doubt)


def is_handed_out(address: str) -> bool:
    """A computer gives itself one that begins 169.254 when it has found no network."""
    return not ipaddress.ip_address(address).is_link_local


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.removesuffix('.local')}.local"]
