"""What must hold on every screen."""

import pytest

from tests.browser.harness import axe_violations
from tests.browser.tour import MARKUP, TEMPLATE, tour

SMALL_TARGETS = """() => [...app.querySelectorAll("button, a, input, select, summary")]
  .map((control) => control.closest("label") ?? control)
  .filter((control) => control.checkVisibility() && getComputedStyle(control).display !== "inline")
  .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
  .map((control) => `too small: ${control.outerHTML.slice(0, 120)}`)"""

TOO_WIDE = """() => [...document.querySelectorAll("html, #app, main, main > *, .scorecard")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => `too wide: ${box.cloneNode().outerHTML}`)"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_and_names_stay_text(new_page, server, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    faults, named = [], set()
    for screen in tour(page, server.url):
        faults += [f"{screen}: {fault}" for fault in axe_violations(page)]
        assert page.locator("#app img[src=x]").count() == 0
        text = page.locator("#app").text_content()
        if MARKUP in text and TEMPLATE in text:
            named.add(screen)
    assert faults == []
    assert named >= {"table", "history", "board", "result", "recap", "games", "records"}


@pytest.mark.parametrize(
    ("width", "height", "text_size"), [(320, 568, 100), (844, 390, 100), (390, 844, 200)]
)
def test_targets_are_big_enough_and_nothing_scrolls_sideways(
    new_page, server, width, height, text_size
):
    page = new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    faults = []
    for screen in tour(page, server.url):
        page.evaluate(f"document.documentElement.style.fontSize = '{text_size}%'")
        faults += [f"{screen}: {x}" for x in page.evaluate(SMALL_TARGETS) + page.evaluate(TOO_WIDE)]
    assert faults == []
