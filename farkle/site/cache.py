"""Keeps the slow parts of a build under a hash of their inputs, for any number of builds."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
from filelock import FileLock

UNUSED_SECONDS = 14 * 24 * 60 * 60


def fingerprint(parts: Iterable[bytes]) -> str:
    """A short name that changes when any part does."""
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:12]


def cached(name: str, inputs: Iterable[bytes], fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` makes from these inputs. It is made once, and whole or not at all."""
    root = platformdirs.user_cache_path("farkle", ensure_exists=True)
    folder = root / f"{name}-{fingerprint(inputs)}"
    with FileLock(root / f"{name}.lock"):
        if not folder.is_dir():
            _remove_unused(root.glob(f"{name}-*"))
            with tempfile.TemporaryDirectory(dir=root, prefix=f"{name}-") as scratch:
                draft = Path(scratch, "draft")
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
        folder.touch()
    return folder


def _remove_unused(folders: Iterable[Path]) -> None:
    for folder in folders:
        if time.time() - folder.stat().st_mtime > UNUSED_SECONDS:
            shutil.rmtree(folder)
