"""Serves a built site as Netlify would: with the same headers, and compressed."""

import functools
import gzip
import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar
from urllib.parse import urlsplit

from farkle.site.headers import headers_for

LOOPBACK = "127.0.0.1"
NETLIFY_DEFAULTS = {"Cache-Control": "public, max-age=0, must-revalidate"}
ALREADY_COMPRESSED = {".bin", ".png"}


@functools.lru_cache(maxsize=64)
def compressed(data: bytes) -> bytes:
    """The bytes as they travel."""
    return gzip.compress(data, compresslevel=6)


class Handler(SimpleHTTPRequestHandler):
    """Answers one request for a file."""

    # Windows takes types from its registry, where they can be wrong.
    extensions_map: ClassVar = {  # type: ignore[misc]
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
    }

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        file = Path(self.translate_path(path + "index.html" if path.endswith("/") else path))
        if not file.is_file():
            super().do_GET()
            return
        body = file.read_bytes()
        headers = NETLIFY_DEFAULTS | headers_for(path) | {"Content-Type": self.guess_type(file)}
        if (
            "gzip" in self.headers.get("Accept-Encoding", "")
            and file.suffix not in ALREADY_COMPRESSED
        ):
            body = compressed(body)
            headers["Content-Encoding"] = "gzip"
        self.send_response(HTTPStatus.OK)
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.send_body(body)

    def send_body(self, body: bytes) -> None:
        """Sends the body of a file that was found."""
        self.wfile.write(body)

    def list_directory(self, path: object) -> None:  # noqa: ARG002
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, *_: object) -> None:
        """Keeps the terminal for the address."""


class Server(ThreadingHTTPServer):
    """Serves one folder. Port 0 picks a free port."""

    request_queue_size = 64

    def __init__(
        self, folder: Path, host: str = LOOPBACK, port: int = 0, handler: type[Handler] = Handler
    ) -> None:
        super().__init__((host, port), functools.partial(handler, directory=str(folder)))
        self.url = f"http://{host}:{self.server_port}/"

    def handle_error(self, request: object, client_address: object) -> None:
        """Reports anything but a browser that went away."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)  # type: ignore[arg-type]
