"""What a referee does to the live page."""

import base64

from playwright.sync_api import expect

from tests.page.hands import find

expect.set_options(timeout=20_000)

PHONE = {"width": 390, "height": 800, "has_touch": True}
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([atob(text)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
FOCUSED = """() => {
  const node = document.activeElement;
  return node.ariaLabel ?? node.labels?.[0]?.firstChild.textContent.concat(
    node.type === "checkbox" ? node.labels[0].textContent : "",
  ) ?? (node.matches("button, summary, a") ? node.textContent : "");
}"""


def settle(page):
    expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.click()
        settle(page)


def pick(page, *names):
    page.locator("#search").focus()
    page.keyboard.press("Escape")
    for name in names:
        find(page, name)


def type_answers(page, *texts):
    for text in texts:
        page.locator("#talk [name=text]").fill(text)
        page.keyboard.press("Enter")
        settle(page)


def say(page, statement, how="Make it so"):
    page.get_by_label("Say what happened").fill(statement)
    page.locator("#say").get_by_role("button", name=how).click()
    settle(page)


def in_secret(form, *witnesses, tell=""):
    form.get_by_label("Secretly").check()
    for name in witnesses:
        form.get_by_role("group", name="Also seen by").get_by_label(name).check()
    if tell:
        form.get_by_text("Add a line").click()
        form.get_by_label("To tell those who see it").fill(tell)


def drop(page, name, text):
    page.evaluate(DROP, [[name, base64.b64encode(text.encode()).decode()]])


class Keyboard:
    """Gets to everything with Tab."""

    def __init__(self, page):
        self.page = page

    def reach(self, name):
        for _ in range(150):
            if self.page.evaluate(FOCUSED).startswith(name):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}.")

    def press(self, *names):
        for name in names:
            self.reach(name)
            self.enter()

    def fill(self, name, text):
        self.reach(name)
        self.page.keyboard.type(text)

    def enter(self, *texts):
        """Type each text wherever the page has put the focus."""
        for text in texts or [""]:
            # Enter, hard on the heels of Enter, would be taken for a double press.
            self.page.keyboard.type(text) if text else self.page.keyboard.press("Shift")
            self.page.keyboard.press("Enter")
            settle(self.page)
            assert not self.page.locator("#message .bad").all_inner_texts()

    def pick(self, *names):
        self.page.keyboard.press("Escape")
        self.reach("Find a character")
        self.enter(*names)
