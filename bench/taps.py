"""From a real tap to its acknowledgement, and to the new total."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Locator, Page

from bench.lab import Lab, Row, compared, percentile_95, slow_down
from tests.browser.harness import open_app, settle, wait_until_offline_ready
from tests.browser.keeper import ENTER_TURN, READ_TOTALS, bank, button, points_field, start_game

TAPS = 20
TURNS = 60
BETWEEN_TURNS_MS = 350
PLAYERS = 20
LONG_GAME = 1000

# A message posted from an animation frame arrives once that frame has been drawn.
AFTER_FRAME = """const afterFrame = () => new Promise((drawn) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = drawn;
  port2.postMessage(null);
}));"""

TIME_ACKNOWLEDGEMENT = f"""() => {{
  {AFTER_FRAME}
  window.timing = new Promise((resolve) => addEventListener("click", async (tap) => {{
    await afterFrame();
    resolve({{ drawn: performance.now() - tap.timeStamp }});
  }}, {{ once: true }}));
}}"""

TIME_NEW_TOTAL = f"""() => {{
  {AFTER_FRAME}
  const totals = () => String(({READ_TOTALS})());
  const before = totals();
  window.timing = new Promise((resolve) => addEventListener("click", (tap) => {{
    new MutationObserver(async (_, observer) => {{
      if (totals() === before) return;
      observer.disconnect();
      document.body.offsetHeight;
      const laidOut = performance.now() - tap.timeStamp;
      await afterFrame();
      resolve({{ laidOut, drawn: performance.now() - tap.timeStamp }});
    }}).observe(document.body, {{ subtree: true, childList: true, characterData: true }});
  }}, {{ once: true, capture: true }}));
}}"""


def timed_tap(page: Page, control: Locator, timer: str) -> dict[str, float]:
    """Taps the control's middle as a finger would, and returns what the timer found."""
    box = control.bounding_box()
    assert box
    page.evaluate(timer)
    page.wait_for_timeout(20)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return dict(page.evaluate("timing"))


def acknowledgements(page: Page, name: str) -> float:
    """The median time to the frame after a tap on the named button."""
    control = button(page, name)
    return median(timed_tap(page, control, TIME_ACKNOWLEDGEMENT)["drawn"] for _ in range(TAPS))


def timed_turns(page: Page, points: list[int]) -> dict[str, float]:
    """The 95th percentile of each timing, for tapping Bank on each amount."""
    timings = []
    for amount in points:
        points_field(page).fill(str(amount))
        settle(page).wait_for_timeout(BETWEEN_TURNS_MS)
        timings.append(timed_tap(page, button(page, "Bank"), TIME_NEW_TOTAL))
    return {name: percentile_95([timing[name] for timing in timings]) for name in timings[0]}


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
    yield compared("Tap acknowledged while Python loads", loading, bare, 1.25)
    with lab.new_phone() as page:
        wait_until_offline_ready(start_game(open_app(page, lab.url)))
        yield compared(
            "Tap acknowledged in a game", acknowledgements(slow_down(page), "Farkle"), bare, 1.25
        )


def _new_total(lab: Lab) -> Iterator[Row]:
    with lab.own_phone() as page:
        wait_until_offline_ready(start_game(open_app(page, lab.url)))
        early = timed_turns(page, [500, 500] + [50] * (TURNS - 2))
        page.goto(lab.bare_url)
        taps = [timed_tap(page, button(page, "Tap"), TIME_ACKNOWLEDGEMENT) for _ in range(TURNS)]
    laid_out, bare = early["laidOut"], percentile_95([tap["drawn"] for tap in taps])
    name = "Tap to the new total, 95th percentile"
    yield Row(f"{name}: saved and laid out", f"{laid_out:.1f} ms", "", "16 ms", laid_out <= 16)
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
