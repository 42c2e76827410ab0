"""The saved records, as far as the page has sent them."""

from collections.abc import Mapping


class NotLoadedError(Exception):
    """The page has to read these keys and send the request again."""

    def __init__(self, *prefixes: str) -> None:
        """Name the key prefixes that are needed."""
        super().__init__(*prefixes)
        self.prefixes = prefixes


class Store:
    """Text by key. Writes are staged, so a request that fails half-way changes nothing."""

    def __init__(self) -> None:
        """Start with nothing loaded."""
        self._records: dict[str, str] = {}
        self._loaded: set[str] = set()
        self._staged: dict[str, str | None] = {}

    def load(self, found: Mapping[str, Mapping[str, str]]) -> None:
        """Take in what the page found under each prefix."""
        for prefix, records in found.items():
            self._loaded.add(prefix)
            self._records.update(records)

    def need(self, *prefixes: str) -> None:
        """Make sure these keys or folders, such as 'game/', are loaded, in one trip to the page."""
        missing = [
            prefix
            for prefix in prefixes
            if prefix not in self._loaded and prefix[: prefix.find("/") + 1] not in self._loaded
        ]
        if missing:
            raise NotLoadedError(*missing)

    def get(self, key: str) -> str | None:
        """Read one record."""
        if key in self._staged:
            return self._staged[key]
        self.need(key)
        return self._records.get(key)

    def under(self, folder: str) -> dict[str, str]:
        """Read every record in a folder, by the rest of its key."""
        self.need(folder)
        return {
            key.removeprefix(folder): text
            for key, text in (self._records | self._staged).items()
            if text is not None and key.startswith(folder)
        }

    def put(self, key: str, text: str | None) -> None:
        """Stage a record, or its deletion."""
        self._staged[key] = text

    def discard(self) -> None:
        """Drop the staged writes."""
        self._staged = {}

    def commit(self) -> dict[str, str | None]:
        """Adopt the staged writes and hand them over for the page to save."""
        writes, self._staged = self._staged, {}
        for key, text in writes.items():
            self._loaded.add(key)
            if text is None:
                self._records.pop(key, None)
            else:
                self._records[key] = text
        return writes
