"""The real server on loopback, in a thread of the test's own process."""

from threading import Event, Thread
from unittest.mock import patch

import uvicorn

from campaign.web import network
from campaign.web.server import Server
from tests.web.serving import Served


class Threaded(Served):
    def __init__(self, player, lan=False):
        """With `lan` it answers to the names of one, but still listens on loopback alone."""
        self.player, self.told = player, []
        with patch.object(network, "listen", return_value=network.listen(0, lan=False)):
            server = Server(player.home, lan, 0, False)
        self.port, self.key, self.reply = server.port, server.link.key, {"url": server.links[0]}
        made, real = Event(), uvicorn.Server

        def noted(config):
            self.running = real(config)
            made.set()
            return self.running

        with patch.object(uvicorn, "Server", noted):
            self.thread = Thread(target=server.run, args=[self.told.append], daemon=True)
            self.thread.start()
            assert made.wait(30)

    def __exit__(self, *_):
        self.running.should_exit = True
        self.thread.join()
