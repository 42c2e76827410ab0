"""What this device remembers between games."""

from typing import NamedTuple

from farkle.app.saves import document, from_json, opened, part, rules_from, to_json
from farkle.engine.presets import PRESETS
from farkle.engine.rules import Rules

_WHAT = "The settings record"


class Settings(NamedTuple):
    """`names`, `controls` and `rules` are for the next game; `current` is the last one opened."""

    names: tuple[str, ...] = ("", "")
    controls: tuple[str, ...] = ()
    rules: Rules = PRESETS["box"]
    current: str = ""
    hints: bool = False
    theme: str = "auto"


def settings_json(settings: Settings) -> str:
    """Write the settings."""
    return to_json(document("settings", **settings._asdict()))


def settings_from(text: str) -> Settings:
    """Read the settings."""
    data = opened(from_json(text, _WHAT), "settings", _WHAT)
    return Settings(
        tuple(map(str, part(data, "names", list, _WHAT))),
        tuple(map(str, part(data, "controls", list, _WHAT))),
        rules_from(data.get("rules"), _WHAT),
        part(data, "current", str, _WHAT),
        part(data, "hints", bool, _WHAT),
        part(data, "theme", str, _WHAT),
    )
