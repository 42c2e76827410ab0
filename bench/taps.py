"""From a real tap to its acknowledgement, and to the new total."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from bench.lab import Lab, Row, compared, slow_down
from bench.timers import TIME_ACKNOWLEDGEMENT, bare_tap, timed_tap, timed_turns
from tests.browser.harness import open_app, settle, wait_until_offline_ready
from tests.browser.keeper import ENTER_TURN, bank, button, start_game

TAPS = 20
TURNS = 100
PLAYERS = 20
LONG_GAME = 1000
NO_DEFERRING = "--disable-features=DeferRendererTasksAfterInput"


def acknowledgements(page: Page, name: str) -> float:
    """The median time to the frame after a tap on the named button."""
    control = button(page, name)
    return median(timed_tap(page, control, TIME_ACKNOWLEDGEMENT)["drawn"] for _ in range(TAPS))


def measure(lab: Lab) -> Iterator[Row]:
    """Acknowledgement at a phone's speed, and totals at full speed."""
    yield from _acknowledgement(lab)
    yield from _new_total(lab)


def _acknowledgement(lab: Lab) -> Iterator[Row]:
    with lab.new_phone() as page:
        slow_down(page).goto(lab.bare_url)
        bare = acknowledgements(page, "Tap")
    with lab.new_phone() as page:
        page.route("**/*.wasm", lambda _: None)  # So that every tap comes before Python.
        slow_down(page).goto(lab.url)
        loading = acknowledgements(page, "Start game")
        assert page.locator("html").get_attribute("data-python") == "loading"
        page.unroute_all(behavior="ignoreErrors")
    yield compared("Tap acknowledged while Python loads", loading, bare, 1.25)
    with lab.new_phone() as page:
        wait_until_offline_ready(start_game(open_app(page, lab.url)))
        yield compared(
            "Tap acknowledged in a game", acknowledgements(slow_down(page), "Farkle"), bare, 1.25
        )


def _new_total(lab: Lab) -> Iterator[Row]:
    turns = [500, 500] + [50] * (TURNS - 2)
    with lab.own_phone(NO_DEFERRING) as page:
        wait_until_offline_ready(start_game(open_app(page, lab.url)))
        undeferred = timed_turns(page, turns)["laidOut"]
    with lab.own_phone() as page:
        wait_until_offline_ready(start_game(open_app(page, lab.url)))
        early = timed_turns(page, turns)
        bare = bare_tap(lab, page)
    laid_out, name = early["laidOut"], "Tap to the new total, 95th percentile"
    yield Row(f"{name}: saved and laid out", f"{laid_out:.1f} ms", "", "16 ms", laid_out <= 16)
    yield compared("The same if Chromium does not defer messages after a tap", undeferred, laid_out)
    yield compared(f"{name}: frame drawn, beside a bare button", early["drawn"], bare)

    with lab.own_phone() as page:
        open_app(page, lab.url)
        for _ in range(PLAYERS - 2):
            button(page, "Add").click()
            settle(page)
        bank(start_game(page), *[500] * PLAYERS)
        page.evaluate(f"(turns) => turns.forEach({ENTER_TURN})", [50] * (LONG_GAME - PLAYERS))
        late = timed_turns(settle(page), [50] * TURNS)["laidOut"]
    yield compared("The same at turn 1,000 with 20 players, beside a new game", late, laid_out, 2)
