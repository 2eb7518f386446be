"""A phone's page in Chromium, Firefox and WebKit, behind the same few gestures."""

import json
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import Error as PlaywrightError

from tests.page.firefox import firefox_command
from tests.server.clients import PATIENCE, eventually
from tests.server.hands import PHONE
from tests.server.programs import LOOPBACK, await_port, free_port, installed, started

# Firefox's warning keeps its words and buttons in shadow trees.
FIND = """(selector, text) => {
  const within = (root) => [...root.querySelectorAll("*")]
    .flatMap((node) => [node, ...(node.shadowRoot ? within(node.shadowRoot) : [])]);
  const fits = (node) => node.matches(selector) && node.getClientRects().length > 0
    && !node.matches(":disabled, [disabled], [aria-busy=true] :is(button, input)")
    && (node.label || node.textContent).includes(text);
  return within(document).find(fits) ?? null;
}"""
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class DriverError(Exception):
    pass


class Browser:
    """Each kind has its own `open`, `look_for`, `click` and `write`."""

    def find(self, selector, text="", then=lambda element: None):
        """Waits until it is ready to be used. A page may redraw it, or give way to the next."""
        errors = []

        def attempt():
            try:
                if element := self.look_for(selector, text):
                    then(element)
                return element
            except (DriverError, PlaywrightError) as error:
                errors.append(str(error))

        try:
            return eventually(attempt)
        except AssertionError:
            raise AssertionError(f"No {selector} says {text!r}.", *errors[-1:]) from None

    def tap(self, text, selector="button"):
        self.find(selector, text, self.click)

    def fill(self, selector, text):
        self.find(selector, then=lambda element: self.write(element, text))


class Chromium(Browser):
    def __init__(self, page):
        self.page = page

    def open(self, link):
        self.page.goto(link)

    def open_past_warning(self, link):
        with pytest.raises(PlaywrightError, match="ERR_CERT_AUTHORITY_INVALID"):
            self.open(link)
        self.find("h1", "Your connection is not private")
        self.tap("Advanced")
        self.tap(f"Proceed to {LOOPBACK}", "a")

    def look_for(self, selector, text):
        found = self.page.evaluate_handle(f"(sought) => ({FIND})(...sought)", [selector, text])
        return found.as_element()

    def click(self, element):
        element.tap()

    def write(self, element, text):
        element.fill(text)


class Firefox(Browser):
    """Over Marionette, which is WebDriver's commands as JSON, each behind its length."""

    def __init__(self, line):
        self.line = line
        self._receive()
        self._command("NewSession", acceptInsecureCerts=False)

    def _receive(self):
        length = b"".join(iter(lambda: self.line.read(1) or b":", b":"))
        return json.loads(self.line.read(int(length)))

    def _command(self, name, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{name}", arguments]).encode()
        self.line.write(b"%d:%s" % (len(message), message))
        self.line.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(f"{error['error']}: {error['message']}")
        return result.get("value")

    def open(self, link):
        self._command("Navigate", url=link)

    def open_past_warning(self, link):
        with pytest.raises(DriverError, match="insecure certificate"):
            self.open(link)
        self.tap("Advanced", "button, moz-button")
        # Its words differ from one release to the next.
        self.tap("", "#exception-button, #exceptionDialogButton")

    def look_for(self, selector, text):
        script = f"return ({FIND})(...arguments)"
        return self._command("ExecuteScript", script=script, args=[selector, text])

    def click(self, element):
        self._command("ElementClick", id=element[ELEMENT])

    def write(self, element, text):
        self._command("ElementClear", id=element[ELEMENT])
        self._command("ElementSendKeys", id=element[ELEMENT], text=text)


class WebKit(Browser):
    """Over WebDriver. MiniBrowser's warning is no part of the page, so the driver accepts it."""

    def __init__(self, http):
        self.http, self.session = http, "/session"
        opened = self._command("", capabilities={"alwaysMatch": {"acceptInsecureCerts": True}})
        self.session += f"/{opened['sessionId']}"

    def _command(self, route, **arguments):
        response = self.http.post(self.session + route, json=arguments)
        if response.is_error:
            raise DriverError(response.text)
        return response.json()["value"]

    def open(self, link):
        self._command("/url", url=link)

    def look_for(self, selector, text):
        script = f"return ({FIND})(...arguments)"
        return self._command("/execute/sync", script=script, args=[selector, text])

    def click(self, element):
        self._command(f"/element/{element[ELEMENT]}/click")

    def write(self, element, text):
        self._command(f"/element/{element[ELEMENT]}/clear")
        self._command(f"/element/{element[ELEMENT]}/value", text=text)

    @contextmanager
    def pressing(self, element):
        def point(*actions):
            self._command("/actions", actions=[{"type": "pointer", "id": "1", "actions": actions}])

        move = {"type": "pointerMove", "origin": element, "x": 0, "y": 0}
        point(move, {"type": "pointerDown", "button": 0})
        yield
        point({"type": "pointerUp", "button": 0})


@contextmanager
def chromium(browser):
    size = {"width": PHONE["width"], "height": PHONE["height"]}
    with browser.new_context(viewport=size, has_touch=True) as context:
        yield Chromium(context.new_page())


@contextmanager
def firefox():
    profile = Path("profile")
    with ExitStack() as stack:
        command = stack.enter_context(firefox_command(profile, {"marionette.port": 0}))
        stack.enter_context(started([*command, "--marionette", "--window-size=500,900"]))
        told = profile / "MarionetteActivePort"
        port = int(eventually(lambda: told.exists() and told.read_text()))
        line = stack.enter_context(socket.create_connection((LOOPBACK, port), 3 * PATIENCE))
        yield Firefox(stack.enter_context(line.makefile("rwb")))


@contextmanager
def webkit():
    with ExitStack() as stack:
        command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        screen = stack.enter_context(started(command, stdout=subprocess.PIPE))
        display, port = int(screen.stdout.readline()), free_port()
        command = [installed("WebKitWebDriver"), f"--host={LOOPBACK}", f"--port={port}"]
        await_port(stack.enter_context(started(command, {"DISPLAY": f":{display}"})), port)
        driver = f"http://{LOOPBACK}:{port}"
        http = httpx.Client(base_url=driver, trust_env=False, timeout=3 * PATIENCE)
        yield WebKit(stack.enter_context(http))
