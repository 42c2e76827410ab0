"""Stands in for Pyodide's package installer. The app installs no packages."""

from pathlib import Path

SITE_PACKAGES = DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    """Pyodide calls this as it starts."""
