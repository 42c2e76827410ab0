"""The build's cache."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from farkle.site.cache import cached


@pytest.fixture(autouse=True)
def _empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)


def test_each_input_is_made_once_however_many_builds_ask():
    made = []
    inputs = [[b"a", b"bc"], [b"ab", b"c"]] * 4
    with ThreadPoolExecutor(len(inputs)) as builds:
        folders = set(builds.map(lambda parts: cached("part", parts, made.append), inputs))
    assert len(folders) == len(made) == 2


def test_a_failure_leaves_nothing_half_made():
    def fail(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("part", [], fail)
    folder = cached("part", [], lambda folder: (folder / "whole").touch())
    assert [file.name for file in folder.iterdir()] == ["whole"]
