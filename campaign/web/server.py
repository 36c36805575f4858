"""Serving the page from the player's own computer."""

import asyncio
from collections.abc import Callable
from pathlib import Path

import uvicorn

from campaign.web import network
from campaign.web.app import make_app
from campaign.web.auth import Auth


class Server:
    """It is listening as soon as it is made, so its links can be shown before it runs."""

    def __init__(self, home: Path, lan: bool, port: int | None, new_key: bool) -> None:
        self.home, self.lan = home, lan
        self.link = network.remembered(home, new_key)
        self.listener = network.listen(self.link.port if port is None else port, lan)
        self.port: int = self.listener.getsockname()[1]
        # Any free port is for this once.
        self.link.port = port or self.link.port
        network.remember(home, self.link)

    @property
    def links(self) -> list[str]:
        """The likeliest first."""
        addresses = [*(network.addresses() if self.lan else ()), network.LOOPBACK]
        return [f"http://{each}:{self.port}/?key={self.link.key}" for each in addresses]

    @property
    def on_a_network(self) -> bool:
        return any(map(network.is_handed_out, network.addresses()))

    def hosts(self) -> list[str]:
        """Names under .test are never given out, so no other site can be behind one."""
        beyond = [*network.addresses(), *network.own_names()] if self.lan else []
        return [network.LOOPBACK, "localhost", "table.test", *beyond]

    def run(self, tell: Callable[[str], object]) -> None:
        config = uvicorn.Config(
            Auth(make_app(self.home), self.link.key, self.hosts, tell),
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=1,
        )
        # Windows' usual loop closes the listening socket if one connection fails to be accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(uvicorn.Server(config).serve([self.listener]))
