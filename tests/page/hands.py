"""What a reader does to a page, and sees on it."""

import shlex

AFTER_DEATHS = """() => void (window.afterDeaths = (scene, dead) => dead.reduce(
  (world, name) => new World(patched(world.scene, deltaOf(world, deathOf(world, name)))),
  new World(scene),
))"""
WHERE = "(name) => web.network.canvasToDOM(web.at(name))"


def position(page, name):
    box, at = page.locator("#web").bounding_box(), page.evaluate(WHERE, name)
    return box["x"] + at["x"], box["y"] + at["y"]


def click(page, *names):
    for name in names:
        page.mouse.click(*position(page, name))


def find(page, text):
    page.locator("#search").blur()
    page.keyboard.press("/")
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def choose(page, name, other, verb):
    """On someone's sheet, name another and press a button."""
    page.get_by_label(f"Someone for {name}").select_option(label=other)
    page.locator("#sheet .controls").get_by_text(verb, exact=True).click()


def fact(page, label, within="#verdict"):
    return " ".join(page.inner_text(f'{within} [data-fact="{label}"]').split())


def command(page, within):
    """The words after `lovegraph` in the command that a section offers."""
    return shlex.split(page.inner_text(f"{within} code"))[1:]


def shown(page):
    return set(page.evaluate("web.people.map((person) => person.name)"))


def changes(page):
    """What is drawn as added or removed."""
    links = page.evaluate("[...web.lines, ...web.ribbons].filter((link) => link.change)")
    ends = (x.get("members") or (x["from"], x["to"]) for x in links)
    return {(x["change"], x["kind"], *who) for x, who in zip(links, ends, strict=True)}


def places(page):
    return {node["name"]: complex(node["x"], node["y"]) for node in page.evaluate("PAGE.nodes")}
