"""A server in its own process, and a client light enough to share two cores with it."""

import asyncio
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import psutil

SERVE = ("-m", "kitchentable", "serve", "--no-browser", "--port", "0", "--db")


class ServerProcess(NamedTuple):
    pid: int
    port: int
    database: Path

    def megabytes(self) -> float:
        """Resident, with its bots' processes."""
        server = psutil.Process(self.pid)
        return sum(p.memory_info().rss for p in [server, *server.children(recursive=True)]) / 1e6


@contextmanager
def serving(arguments: tuple[str, ...] = SERVE) -> Iterator[ServerProcess]:
    # Beside the project, since the usual temporary folder may be in memory, where a sync is free.
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
        database = Path(folder, "tables.db")
        command = [sys.executable, *arguments, str(database)]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                port = re.findall(r"127.0.0.1:(\d+)", server.stderr.readline())[0]
                yield ServerProcess(server.pid, int(port), database)
            finally:
                server.terminate()


class Client:
    """JSON by POST, over connections that are kept and reused."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def post(self, path: str, body: object, token: str = "") -> Any:
        reader, writer = await self._connection()
        content = orjson.dumps(body)
        head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
        if token:  # A move, sent as the page sends it.
            head += f"Authorization: Bearer {token}\r\nPrefer: return=minimal\r\n"
        writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        headers = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", headers)
        answer = await reader.readexactly(int(length[1])) if length else b"null"
        self._idle.append((reader, writer, asyncio.get_running_loop().time()))
        if not headers.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path} was refused: {answer.decode()}")
        return orjson.loads(answer)

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            reader, writer, used = self._idle.pop()
            if asyncio.get_running_loop().time() - used < 3:  # The server drops it after 5 seconds.
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self.port)
