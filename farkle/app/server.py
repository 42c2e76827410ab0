"""Answers the page. The protocol is in docs/architecture.md."""

import json
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

from farkle.app.library import ASIDE, Library
from farkle.app.store import NotLoadedError, Store
from farkle.app.view import View, view_from, view_json
from farkle.app.visit import ACTIONS, Visit
from farkle.engine.errors import FarkleError, InputError

DOUBLE_TAP_MS = 350


class App:
    """Holds only a cache of the saved records."""

    def __init__(self) -> None:
        """Start with nothing loaded."""
        self._library = Library(Store())

    def answer(self, request: str) -> str:
        """Answer one request, as JSON."""
        asked = json.loads(request)
        if asked.get("forget"):
            self._library.store = Store()
        store = self._library.store
        store.load(asked.get("records") or {})
        try:
            return json.dumps(self._reply(asked))
        except NotLoadedError as missing:
            return json.dumps({"need": missing.prefixes})
        finally:
            store.discard()

    def _reply(self, asked: Mapping[str, Any]) -> dict[str, object]:
        library = self._library
        view = view_from(asked.get("view") or "") or _first_view(library)
        visit = Visit(library, view, asked)
        if _game_is_sound(visit) or asked["action"] == "nav.open":
            _act(visit, asked["action"], asked.get("tapped"))
            # The action may have opened or deleted a game.
            _game_is_sound(visit)
        html = _draw(visit) if visit.redraw else None
        if view.errand and not visit.next:
            visit.later("backup.carry_on")
        if asked["action"] == "nav.refresh":
            # A write would set the other tab refreshing in turn.
            library.store.discard()
        return {
            "writes": library.store.commit(),
            "view": view_json(view),
            "html": html,
            "title": visit.title,
            "announce": visit.announcement,
            "focus": visit.focus,
            "awake": bool(view.game) and visit.game.current is not None,
            "back": view.screen != "setup",
            "later": visit.next,
            "effects": visit.effects,
        }


def first_screen() -> str:
    """Draw what a new visitor sees, for the build to put in the page."""
    app, records = App(), dict[str, dict[str, str]]()
    while True:
        reply = json.loads(app.answer(json.dumps({"action": "nav.open", "records": records})))
        if "need" not in reply:
            return str(reply["html"])
        records = {prefix: {} for prefix in reply["need"]}


def _first_view(library: Library) -> View:
    current = library.settings.current
    return View("table", game=current) if current else View()


def _game_is_sound(visit: Visit) -> bool:
    """Close the open game if it has gone or can't be read. Its record is left untouched."""
    game_id = visit.view.game
    try:
        if not game_id or visit.library.game(game_id):
            return True
    except InputError as error:
        visit.library.store.put(ASIDE + game_id, str(error))
        visit.say(f"{error} It has been set aside, and you can export it from Games.")
    visit.go("setup")
    return False


def _act(visit: Visit, name: str, tapped: float | None) -> None:
    view, home = visit.view, name.partition(".")[0]
    _screen(home)
    function, kind = ACTIONS[name]
    at_home = view.screen == home
    if name == view.left_by and not at_home:
        # The control was pressed again before its screen had gone.
        return
    if _is_double_tap(view, name, tapped):
        view.message = view.message or "That was a double tap, so it counted once."
        return
    if kind != "background":
        view.last_tap = (name, tapped) if kind == "decisive" and tapped is not None else None
        view.left_by = ""
        view.clear_message()
        view.form.update(visit.fields)
    try:
        function(visit)
    except FarkleError as error:
        visit.library.store.discard()
        visit.effects.clear()
        visit.played_from = view.last_tap = None
        visit.say(str(error))
        view.refused = True
    else:
        view.message_field = view.message_field if view.refused else ""
        if at_home and view.screen != home:
            view.left_by = name


def _is_double_tap(view: View, name: str, tapped: float | None) -> bool:
    if view.last_tap is None or tapped is None:
        return False
    last_name, last_time = view.last_tap
    return name == last_name and 0 <= tapped - last_time < DOUBLE_TAP_MS


def _draw(visit: Visit) -> str:
    try:
        html: str = _screen(visit.view.screen).show(visit)
    except FarkleError as error:
        # The screen's subject has gone, perhaps in another tab.
        visit.back()
        visit.say(str(error))
        return _draw(visit)
    if visit.page.embed is not None:
        html = _screen("embedding").framed(visit, html)
    return html


def _screen(name: str) -> ModuleType:
    """Import a screen on first use, to keep it off the way to the first answer."""
    return import_module(f"farkle.app.screens.{name}")
