"""The page's side of the protocol, with Python replying whatever each test tells it to."""

import base64
import gzip
import io
import json
import shutil
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import open_app, reload, settle

PUPPET = """
import js

class App:
    def answer(self, request):
        js.requests = getattr(js, "requests", "") + request + "\\n"
        return getattr(js, "reply", '{"html": "<main><h1>Hello</h1></main>", "view": "first"}')
"""

FORM = """<main><form data-action="send">
  <input id="points" name="points" aria-label="Points" data-clear data-typing data-shortcuts>
  <input id="note" name="note" aria-label="Note" {note}>
  <button value="go">Send</button>
  <button type="button" data-action="other" value="7" data-keys="f F">Other</button>
</form></main>"""


@pytest.fixture(scope="module")
def puppet_site(site, tmp_path_factory):
    folder = shutil.copytree(site, tmp_path_factory.mktemp("puppet"), dirs_exist_ok=True)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as app:
        app.writestr("farkle/__init__.py", "")
        app.writestr("farkle/app.py", PUPPET)
    next(folder.glob("assets/app-*.bin")).write_bytes(gzip.compress(archive.getvalue()))
    return folder


class Puppet:
    def __init__(self, page):
        self.page = page

    def will_reply(self, **reply):
        self.page.workers[-1].evaluate("(text) => { self.reply = text; }", json.dumps(reply))

    def show(self, html=None, **reply):
        """Gives the page this reply, through a link."""
        self.will_reply(html=html, **reply)
        self.page.evaluate("location.hash = 'link'")
        self.page.wait_for_url(lambda url: "#" not in url)
        settle(self.page)
        self.will_reply()

    def requests(self):
        settle(self.page)
        lines = self.page.workers[-1].evaluate("self.requests").splitlines()
        return [json.loads(line) for line in lines]

    def last(self, *keys):
        request = self.requests()[-1]
        return tuple(request[key] for key in keys)


@pytest.fixture
def python(new_page, serve, puppet_site):
    page = new_page(service_workers="block", permissions=["clipboard-read", "clipboard-write"])
    return Puppet(open_app(page, serve(puppet_site).url + "#start"))


def test_opening_sends_the_fragment_once_and_then_the_last_view(python):
    page = python.page
    assert python.last("action", "value", "view") == ("nav.open", "start", "")
    assert "#" not in page.url
    about = {"url": page.url, "saving": True, "ios": False, "standalone": False, "embed": None}
    assert python.last("page") == (about,)
    reload(page)
    assert python.last("action", "value", "view") == ("nav.open", "", "first")


def test_buttons_forms_and_keys_send_their_actions(python):
    page = python.page
    python.show(FORM.format(note=""))
    page.keyboard.type("35")
    page.keyboard.press("Enter")
    sent = python.last("action", "value", "fields", "tapped")
    assert sent == ("send", "go", {"points": "35", "note": ""}, None)
    expect(page.get_by_label("Points")).to_have_value("")

    page.keyboard.press("f")
    assert python.last("action", "value", "tapped") == ("other", "7", None)

    count = len(python.requests())
    page.get_by_label("Note").press_sequentially("f1")
    page.get_by_role("button", name="Other").tap()
    assert len(python.requests()) == count + 1
    fields, tapped = python.last("fields", "tapped")
    assert fields == {"points": "", "note": "f1"}
    assert tapped > 0


def test_typing_survives_replies_until_python_has_seen_it(python):
    note = python.page.get_by_label("Note")
    python.show(FORM.format(note=""))
    note.fill("Ann")
    python.show(FORM.format(note='value="old"'))
    expect(note).to_have_value("Ann")
    python.will_reply(html=FORM.format(note='value="new"'))
    note.press("Enter")
    expect(note).to_have_value("new")


def test_a_file_is_sent_cut_one_byte_past_its_limit(python):
    python.show('<input type="file" aria-label="File" data-change="read" data-most-bytes="4">')
    for content, sent in [(b"\xff\x00", b"\xff\x00"), (b"123456789", b"12345"), (b"", b"")]:
        file = {"name": "a.json", "mimeType": "application/json", "buffer": content}
        python.page.get_by_label("File").set_input_files(file)
        assert python.last("action", "value") == ("read", base64.b64encode(sent).decode())


def test_focus_follows_its_control_or_goes_to_the_screen(python):
    page = python.page

    def buttons(*values):
        each = (f'<button data-action="pick" value="{value}">{value}</button>' for value in values)
        return f"<main>{''.join(each)}</main>"

    python.show(buttons("a", "b"))
    page.get_by_role("button", name="b").focus()
    python.show(buttons("b", "c"))
    expect(page.get_by_role("button", name="b")).to_be_focused()
    python.show(buttons("x", "y"))
    expect(page.get_by_role("main")).to_be_focused()
    python.show('<main><h1 id="end">Ann wins</h1></main>', focus="end", announce="Ann wins.")
    expect(page.get_by_role("heading")).to_be_focused()
    expect(page.locator("#announcer")).to_have_text("Ann wins.")


def test_the_marked_row_is_scrolled_into_view(python):
    rows = "".join(f"<p {'data-in-view' * (row == 30)}>Row {row}</p>" for row in range(40))
    python.show(f'<div style="height: 100px; flex: none; overflow: auto">{rows}</div>')
    expect(python.page.get_by_text("Row 30")).to_be_in_viewport(ratio=0.99)


def test_a_later_action_is_sent_unless_the_next_reply_drops_it(python):
    python.show(later={"action": "never", "delay": 60_000})
    python.will_reply(html="<h1>Busy</h1>", later={"action": "soon", "delay": 50})
    python.page.evaluate("location.hash = 'again'")
    while "soon" not in (actions := [request["action"] for request in python.requests()]):
        python.page.wait_for_timeout(20)
    assert "never" not in actions


def test_back_belongs_to_the_app_only_while_it_asks(python):
    page = python.page
    address = page.url
    python.show(back=True)
    python.will_reply(back=True, html="<h1>Went back</h1>")
    for _ in range(3):
        page.go_back()
        expect(page.get_by_role("heading")).to_have_text("Went back")
        assert (python.last("action"), page.url) == (("nav.back",), address)
    python.show(back=False)
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_effects(python):
    page = python.page
    with page.expect_download() as download:
        text = "\ufeffZoë,350\r\n"
        python.show(
            effects=[{"kind": "download", "name": "a.csv", "type": "text/csv", "text": text}]
        )
    assert download.value.suggested_filename == "a.csv"
    assert download.value.path().read_bytes() == text.encode()

    page.evaluate("navigator.canShare = undefined")
    share = {"kind": "share", "title": "Farkle", "text": "Ann wins"}
    python.show(effects=[share])
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "Ann wins"

    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">
        <rect width="20" height="10" style="fill: #f00"/></svg>"""
    with page.expect_download() as download:
        python.show(effects=[share | {"svg": svg, "name": "result.png"}])
    with Image.open(download.value.path()) as picture:
        assert (picture.size, picture.getpixel((1100, 500))) == ((1200, 600), (255, 0, 0, 255))

    python.show(effects=[{"kind": "theme", "theme": "dark"}])
    page.reload()
    assert page.locator("html").get_attribute("data-theme") == "dark"


def test_the_wake_lock_is_taken_again_when_the_page_comes_back(python):
    page = python.page
    page.evaluate("""() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        const index = locks.push("held") - 1;
        return { release: () => (locks[index] = "released") };
      };
    }""")
    python.show(awake=True)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks") == ["released", "held"]
    python.show(awake=False)
    assert page.evaluate("locks") == ["released", "released"]
