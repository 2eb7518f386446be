"""What a player does to their phone."""

from playwright.sync_api import expect

from tests.server.hands import PHONE, settle

COUNT_BUZZES = """navigator.vibrate = () => {
  sessionStorage.buzzes = Number(sessionStorage.buzzes ?? 0) + 1;
}"""
# A checkbox is pressed by its label.
SMALL_TARGETS = """() => {
  const targets = "a, button, input, select, summary, textarea, [role=option]";
  const shown = [...document.querySelectorAll(targets)].filter((node) => node.checkVisibility());
  const sized = shown.map((node) => {
    const target = node.type === "checkbox" ? node.closest("label") : node;
    const { width, height } = target.getBoundingClientRect();
    return [node.ariaLabel ?? node.textContent, width, height];
  });
  return [sized.length, sized.filter(([, width, height]) => Math.min(width, height) < 43.99)];
}"""


class Phone:
    def __init__(self, enter, table, name):
        self.name, self.page = name, enter(table.link(name), **PHONE)
        self.page.add_init_script(COUNT_BUZZES)
        self.page.evaluate(f"() => {{ {COUNT_BUZZES} }}")
        self.cards = self.page.locator(".play")
        self.ended = self.page.locator(".play[data-state=over]")

    @property
    def buzzes(self):
        return int(self.page.evaluate("sessionStorage.buzzes ?? 0"))

    def tap(self, *names, within=None):
        for name in names:
            (within or self.page).get_by_role("button", name=name, exact=True).first.tap()
            settle(self.page)

    def consider(self, other):
        """Bring up the verdict on oneself and another."""
        self.tap("You")
        if self.page.get_by_role("button", name=f"You and {other} verdict").count():
            return self.tap(f"You and {other} verdict")
        self.page.get_by_label("You and someone else").select_option(other)
        return self.tap("See the verdict")

    def asked(self, kind):
        question = self.page.locator(f".asked[data-kind='{kind}']")
        expect(question.locator("legend")).to_be_in_viewport()
        expect(question.get_by_role("button").first).to_be_enabled()
        return question

    def choose(self, kind, label):
        self.tap(label, within=self.asked(kind))

    def write(self, kind, text):
        question = self.asked(kind)
        question.get_by_role("textbox").fill(text)
        self.tap("Send", within=question)

    def assert_fits_a_finger(self):
        count, small = self.page.evaluate(SMALL_TARGETS)
        assert count > 5 and small == []
        assert self.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
