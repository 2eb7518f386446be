"""A whole evening of each edition, in which the referee makes no player's choice."""

import pytest
from playwright.sync_api import expect

from tests.casts import toml
from tests.server.hands import press, settle, type_answers
from tests.server.phones import Phone
from tests.server.test_hands import SCORES, now

PLAYER = {"player": True, **SCORES}
MARKUP = "<img src=x onerror=alert(1)>"


class Referee:
    def __init__(self, enter, table):
        self.table, self.page = table, enter(table.links.referee)
        press(self.page, "Open the evening")

    def allow(self, how):
        self.page.locator("#plays").get_by_role("button", name=how, exact=True).click()
        settle(self.page)

    def open(self):
        opener = self.page.locator("#plays").get_by_role("button", name="Open")
        expect(opener.or_(self.page.locator("#talk"))).to_be_visible()
        if opener.count():
            opener.click()

    def answer(self, kind, text=None):
        """Only ever a question that the rules give to no player. With no text, its default."""
        (asked,) = (x for x in self.table.questions() if x["kind"] == kind and x["to"] is None)
        self.open()
        expect(self.page.locator("#question")).to_have_text(asked["asked"])
        talk, text = self.page.locator("#talk"), text or asked["default"]
        if not text:
            talk.locator("button.empty").click()
        elif text in asked["choices"]:
            talk.get_by_role("button", name=text.replace("roll", "Roll for me"), exact=True).click()
        else:
            type_answers(self.page, text)
        settle(self.page)

    def go_on(self, **answers):
        """Until it is a player's move."""
        while (waiting := self.table.waiting()) and waiting[0][1] is None:
            self.answer(kind := waiting[0][0], answers.get(kind))

    def finish(self):
        self.go_on()
        assert self.table.waiting() == []


@pytest.fixture
def sit_down(cli, serve, enter):
    def at(cast):
        cli.write(cast)
        table = serve()
        return Referee(enter, table), *(Phone(enter, table, name) for name in ("Ann", "Bo", "Cy"))

    return at


def test_an_evening_of_embraces(sit_down, enter):
    referee, ann, bo, cy = sit_down(
        toml(
            Ann={**PLAYER, "love": "Bo"},
            Bo={**PLAYER, "love": "Ann"},
            Cy={**PLAYER, "love": "Ann"},
            Ed=SCORES,
            Fay=SCORES,
        )
    )
    screen = enter(referee.table.links.players)

    # A refusal, which the shared screen follows.
    cy.consider("Bo")
    cy.tap("Invite to an embrace")
    expect(cy.cards).to_contain_text("Waiting for the table")
    expect(bo.cards).to_have_count(0)
    referee.allow("yes")
    cy.choose("attitude", "Intimate")
    cy.write("dice", "7")
    expect(screen.locator(".play .dice b")).to_have_text(["7"])
    bo.asked("attitude")
    bo.tap("See the risk")
    expect(bo.page.locator("#verdict")).to_contain_text("still being played")
    expect(bo.page.locator("#verdict")).to_contain_text("A forecast, not a result")
    bo.tap("Refuse")
    for page in (cy.page, bo.page, screen):
        expect(page.locator(".play[data-state=over]")).to_contain_text("refused")
        expect(page.locator("#verdict")).to_have_count(0)
    assert screen.locator("#cards :is(button, input, select)").count() == 0

    # A secret embrace.
    unchanged = [(page, page.content()) for page in (cy.page, screen)]
    buzzes = cy.buzzes
    ann.consider("Bo")
    expect(ann.page.locator("#outcome")).to_have_text("Safe")
    ann.tap("Invite to an embrace")
    referee.allow("secretly")
    for phone, dice in ((ann, "2 3 4"), (bo, "10")):
        phone.choose("attitude", "Intimate")
        phone.write("dice", dice)
    ann.write("bond name", "Us")
    for phone in (ann, bo):
        expect(phone.ended).to_contain_text("in secret")
        expect(phone.ended.locator(".dice b")).to_have_text(["9", "10"])
    assert now().bond_named("Us").secret
    assert all(page.content() == before for page, before in unchanged) and cy.buzzes == buzzes

    # A tragedy, since Bo does not love Cy.
    bo.consider("Cy")
    bo.tap("Invite to an embrace")
    referee.allow("yes")
    for phone in (bo, cy):
        phone.choose("attitude", "Intimate")
        phone.write("dice", "5")
    bo.write("bond name", "Woe")
    referee.go_on(tragedy="violence")
    question = cy.asked("new love")
    question.get_by_label("Or anyone you know").select_option("Fay")
    cy.page.get_by_label("Suggest to the referee").fill(MARKUP)
    bo.choose("new love", "Refuse")
    cy.assert_fits_a_finger()
    cy.tap("Suggest")
    referee.open()
    expect(referee.page.locator("#suggested")).to_contain_text(MARKUP)
    expect(cy.page.get_by_text(f"Sent: {MARKUP}")).to_be_visible()
    cy.tap("Choose")
    referee.finish()
    expect(cy.ended).to_contain_text("Tragedy struck Bo and Cy (violence).")
    expect(cy.page.locator("#news")).to_contain_text("Fay")
    assert (now()["Cy"].love, now()["Bo"].love) == (("Fay",), ("Ann",))


@pytest.mark.slow
def test_an_evening_of_kisses(sit_down):
    cast = toml(edition="kiss", Ann=PLAYER, Bo=PLAYER, Cy=PLAYER, Ed=SCORES)
    referee, ann, bo, cy = sit_down(cast)
    referee.table.play("set", keys={"starting_obstacles": "1", "union_threshold": "1"})

    # A romance, on whose obstacle the third player votes.
    ann.consider("Bo")
    ann.page.get_by_label("Its nickname").fill("Anbo")
    ann.page.get_by_label("How did you meet?").fill(MARKUP)
    ann.tap("Begin a romance")
    referee.allow("yes")
    cy.asked("vote")
    cy.choose("vote", "Suspicious past")
    referee.finish()
    assert [each.name for each in now().romances[0].obstacles] == ["suspicious past"]
    expect(bo.ended).to_be_visible()

    # A kiss that is declined in secret.
    expect(cy.page.locator("#news")).to_contain_text("romance")
    before = cy.page.content()
    bo.consider("Ann")
    expect(bo.page.locator("[data-fact=met]")).to_have_text(MARKUP)
    bo.page.get_by_label("How does it come about?").fill("On the stairs")
    bo.tap("Offer a kiss")
    referee.allow("secretly")
    ann.choose("accept", "No")
    expect(bo.ended).to_contain_text("in secret")
    assert cy.page.content() == before

    # A kiss that is interrupted, with relief.
    bo.consider("Ann")
    bo.page.get_by_label("How does it come about?").fill("In the rain")
    bo.tap("Offer a kiss")
    referee.allow("yes")
    ann.choose("accept", "Yes")
    ann.write("dice", "16")
    bo.write("dice", "5")
    bo.choose("gift", "Ann")
    bo.choose("holder", "Bo")
    referee.answer("interruption", "sudden danger")
    bo.asked("relief")
    bo.choose("relief", "2")
    expect(cy.ended.locator(".dice b")).to_have_text(["5", "16"])
    assert (now()["Ann"].hits, now()["Bo"].hits, now().romances[0].holder) == (7, 7, "Bo")

    # A kiss of passion, and the ceremony.
    ann.consider("Bo")
    assert not ann.page.get_by_role("button", name="Call for the ceremony").count()
    ann.page.get_by_label("How does it come about?").fill("At dawn")
    ann.tap("Offer a kiss")
    referee.allow("yes")
    bo.choose("accept", "Yes")
    for phone, dice in ((ann, "4"), (bo, "6")):
        phone.write("dice", dice)
    for phone in (ann, bo):
        phone.choose("gift", phone.name)
    ann.choose("holder", "Ann")
    referee.finish()
    expect(ann.ended).to_contain_text("Ann offers Bo a kiss")
    ann.consider("Bo")
    ann.tap("Call for the ceremony")
    referee.allow("yes")
    referee.go_on()
    for phone in (ann, bo):
        phone.choose("consent", "Yes")
    referee.answer("combat", "yes")
    expect(cy.ended).to_contain_text("The ceremony of Ann and Bo")
    assert now().romances[0].union
