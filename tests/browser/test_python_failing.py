"""An exception or a dead worker costs a restart, never a turn."""

from playwright.sync_api import expect

from tests.browser.harness import settle
from tests.browser.keeper import bank, start_game, totals

# Python raises on a request that is not JSON.
GARBLE = """(count) => {
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (data, ...rest) {
    if (String(data?.[2]).includes('"650"') && !String(data[2]).includes("nav.") && count-- > 0) {
      data[2] = ["{"];
    }
    return post.call(this, data, ...rest);
  };
}"""


def submit_without_typing(page, points):
    """Sends one request only: typing would send another before it."""
    page.get_by_role("textbox", name="Turn points").evaluate(f"(field) => field.value = {points}")
    page.get_by_role("textbox", name="Turn points").press("Enter")
    return settle(page)


def test_a_passing_exception_loses_nothing(app, problems):
    problems.expect("JSONDecodeError")
    bank(start_game(app), 500)
    app.evaluate(GARBLE, 1)
    assert totals(submit_without_typing(app, 650)) == [500, 650]
    expect(app.get_by_text("Python stopped and was restarted")).to_be_visible()


def test_an_action_that_always_raises_is_dropped_and_play_goes_on(app, problems):
    problems.expect("JSONDecodeError")
    bank(start_game(app), 500)
    app.evaluate(GARBLE, 2)
    assert totals(submit_without_typing(app, 650)) == [500, 0]
    expect(app.get_by_text("That didn’t work, so nothing changed")).to_be_visible()
    bank(app, 700)
    assert totals(app) == [500, 700]


def test_a_dead_worker_is_replaced(app, problems):
    problems.expect("Python did not answer")
    bank(start_game(app), 500)
    with app.workers[0].expect_event("close"):
        app.workers[0].evaluate("setTimeout(close)")
    bank(app, 650)
    assert totals(app) == [500, 650]
    expect(app.get_by_text("Python stopped and was restarted")).to_be_visible()
