"""The names and addresses by which the server is reached."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from kitchentable.core.errors import CodedError

WILDCARD_HOSTS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Reserved for documentation, so only the default route leads to them.
OUTSIDE_ADDRESSES = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}


def as_ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def is_loopback(name: str) -> bool:
    address = as_ip(name)
    return address.is_loopback if address else name == "localhost"


def default_address(family: socket.AddressFamily) -> str | None:
    """That of the adapter which leads out. A UDP connect picks a route, and sends nothing."""
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((OUTSIDE_ADDRESSES[family], 9))
        return str(probe.getsockname()[0])
    return None


def public_origin(url: str) -> str:
    """The pages and routes are at the root, so a URL with a path will not do."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise CodedError("serve.bad_public_url")
    return f"{parts.scheme}://{parts.netloc.lower()}"


@dataclass(frozen=True)
class ServerAddress:
    host: str = "127.0.0.1"
    port: int = 0
    public_url: str = ""
    """Where a proxy offers it."""

    @property
    def own_url(self) -> str:
        return self._url(WILDCARD_HOSTS.get(self.host, self.host))

    def for_friends(self) -> list[str]:
        """Empty if only this machine can reach it. The default route's address comes first."""
        if self.public_url:
            return [self.public_url]
        if self.host not in WILDCARD_HOSTS:
            return [] if is_loopback(self.host) else [self.own_url]
        found = [
            ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            for adapter in ifaddr.get_adapters()
            for entry in adapter.ips
            if entry.is_IPv6 == (":" in self.host)
        ]
        usable = [str(one) for one in found if not (one.is_loopback or one.is_link_local)]
        usual = default_address(socket.AF_INET6 if ":" in self.host else socket.AF_INET)
        usable.sort(key=lambda one: (one != usual, not one.startswith("192.168.")))
        return [self._url(one) for one in usable]

    def shown_to(self, client: str) -> list[str]:
        """Anyone who is not on this machine has an address that works, and needs no others."""
        return self.for_friends() if is_loopback(client) else []

    def is_own(self, client: str, name: str) -> bool:
        """Whether a request comes from this machine, and calls the server by a name of its own."""
        local = [is_loopback(one) or one == self.host for one in (client, name)]
        return all(local) and not self.public_url

    def answers_to(self, name: str) -> bool:
        if is_loopback(name) or name == urlsplit(self.public_url).hostname:
            return True
        if is_loopback(self.host):
            return False
        # A name could be anyone's, pointed here by DNS. An address cannot.
        own = socket.gethostname().lower()
        return bool(as_ip(name)) or name in (self.host.lower(), own, f"{own}.local")

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"
