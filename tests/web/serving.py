"""A real `serve` on loopback, and plain requests to it."""

import http.client
import json
import subprocess
from urllib.parse import parse_qs, urlsplit

from tests.player import ROOT


class Served:
    def __init__(self, player, *words):
        self.player, self.process = player, None
        self.start("--port", 0, *words)

    def start(self, *words):
        command = self.player.command("--json", "serve", *(words or ("--port", self.port)))
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, cwd=ROOT
        )
        self.reply = json.loads(self.process.stdout.readline())
        link = urlsplit(self.reply["url"])
        self.port, self.key = link.port, parse_qs(link.query)["key"][0]

    def stop(self):
        """Gives what it wrote to stderr."""
        self.process.kill()
        return self.process.communicate()[1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            assert "Traceback" not in self.stop()

    def request(self, path, body=None, method=None, **changes):
        """As the page sends it, but for the changes. A header of None is left out."""
        host = f"127.0.0.1:{self.port}"
        headers = {"Host": host, "Cookie": f"reaper-{self.port}={self.key}"}
        if body is not None:
            headers |= {"Origin": f"http://{host}", "Content-Type": "application/json"}
        headers |= {name.replace("_", "-"): value for name, value in changes.items()}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(
            method or ("GET" if body is None else "POST"),
            path,
            json.dumps(body) if isinstance(body, dict) else body,
            {name: value for name, value in headers.items() if value is not None},
        )
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def get(self, path):
        return json.loads(self.request(f"/api/{path}").text)

    def body(self, command, **args):
        seen = self.get("pulse")
        return {"command": command, "args": args} | {k: seen[k] for k in ("campaign", "revision")}

    def tap(self, command, **args):
        return json.loads(self.request("/api/tap", self.body(command, **args)).text)
