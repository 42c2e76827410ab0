"""Compiles the app, or the modules that it needs, into a zip of bytecode. Runs in Pyodide."""

import json
import marshal
import sys
import zipfile
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER

from imports import imported_names

# The library's own functions import these late, for debuggers, networks, archives and the like.
# Each is still shipped if the app imports it, or if a module needs it in order to load.
ONLY_ON_DEMAND = {
    *("_pydatetime", "_pydecimal"),
    *("_pyrepl", "argparse", "bdb", "code", "doctest", "pdb", "pydoc", "pydoc_data", "unittest"),
    *("email", "http", "mimetypes", "netrc", "ssl", "urllib.request", "webbrowser"),
    *("bz2", "compression", "gzip", "lzma", "shutil", "tarfile", "tempfile", "zipfile"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "ctypes", "multiprocessing"),
    *("difflib", "importlib.metadata", "importlib.readers", "importlib.resources", "pickle"),
    *("platform", "statistics", "sysconfig", "tracemalloc"),
    *("jinja2.ext", "pyodide.console", "pyodide.http", "pyscript.fs", "pyscript.web"),
}

# C code imports these, so no source shows it.
IMPORTED_FROM_C = ["_pylong", "_strptime", "copyreg", "encodings.ascii", "encodings.latin_1"]

# A hash-based header that is never checked against a source file.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def run(task_json: str, started_with: Iterable[str]) -> None:
    """Writes `/out.zip` from `/sources.zip`, as the task says."""
    task = json.loads(task_json)
    sources = _unzip("/sources.zip")
    if "imports" in task:
        sources |= _unzip(next(path for path in sys.path if path.endswith(".zip")))
        sources |= {f"pyscript/{name}": text.encode() for name, text in task["pyscript"].items()}
        sources = _needed(sources, [*started_with, *IMPORTED_FROM_C, *task["imports"]])
    with zipfile.ZipFile("/out.zip", "w") as out:
        for path, data in sorted(sources.items()):
            if path.endswith(".py"):
                code = compile(data, path, "exec", dont_inherit=True, optimize=task["optimize"])
                out.writestr(zipfile.ZipInfo(path + "c"), HEADER + marshal.dumps(code))
            else:
                out.writestr(zipfile.ZipInfo(path), data)


def _unzip(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _needed(sources: dict[str, bytes], wanted: list[str]) -> dict[str, bytes]:
    """The sources of the wanted modules, and of all that they can import in turn."""
    paths = {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
        for path in sources
        if path.endswith(".py")
    }
    needed = {}
    while wanted:
        name = wanted.pop()
        path = paths.get(name)
        if path is None or path in needed:
            continue
        needed[path] = sources[path]
        package = path.rpartition("/")[0].replace("/", ".")
        wanted.append(name.rpartition(".")[0])
        imports = imported_names(sources[path], package)
        wanted += [name for name, sure in imports if sure or not _only_on_demand(name)]
    return needed


def _only_on_demand(name: str) -> bool:
    return any(f"{name}.".startswith(f"{prefix}.") for prefix in ONLY_ON_DEMAND)
