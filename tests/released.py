"""What version 1 stored, exported and showed: frozen samples that every later version must open.

They were made through that version's screens, and `expected` is what those screens showed.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent / "samples" / "version-1"
BACKUP, GAME_FILE = FOLDER / "backup.json", FOLDER / "game.json"


def _read(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def store():
    """The full app's `database` name, its `records` and `state`, and its `localStorage`."""
    return _read("store")


def links():
    """Fragments, without the `#`, by the label of their game. One more is called `rules`."""
    return _read("links")


def expected():
    return _read("expected")


def embed_store(host=None, path=None, name=0):
    """An embed's store, as it was made or as it would be named on another page.

    `host` includes any port. `name` is the element's id, or its place among the page's embeds.
    """
    stored = _read("embed-store")
    page = {"host": host or stored["page"]["host"], "path": path or stored["page"]["path"]}
    database = f"farkle:/?embed=keeper&id={_digest(page['host'] + page['path'])}-{name}"
    remembered = {
        key.replace(stored["database"], database): text
        for key, text in stored["localStorage"].items()
    }
    return stored | {"page": page, "database": database, "localStorage": remembered}


def _digest(text):
    total, digits = 0, ""
    for letter in text:
        total = (total * 31 + ord(letter)) % 2**32
    while total:
        total, digit = divmod(total, 36)
        digits = "0123456789abcdefghijklmnopqrstuvwxyz"[digit] + digits
    return digits
