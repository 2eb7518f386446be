"""All that a program can rely on, as words under names.

`surface.json` and `manual.json` hold the last release. Only when making the next, rewrite them with
`python -m tests.promises.surface`.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import re
import shlex
import tempfile
from pathlib import Path

import lovegraph
from lovegraph.actions.catalogue import ACTIONS
from lovegraph.cli.app import run
from lovegraph.server.asking import QUESTIONS
from lovegraph.server.commands import Command
from lovegraph.server.dispatch import Dispatcher
from lovegraph.server.plays import rule_of
from lovegraph.server.routes import ROUTES, Given
from lovegraph.server.uploads import Choices
from scripts.transcripts import PAGES
from tests.programs import COMMANDS
from tests.promises import manual
from tests.server.clients import Client

PROMISED = Path(__file__).with_name("surface.json")

CAMPAIGN_METHODS = {
    *("__getitem__", "__iter__", "__contains__", "find", "loves", "lovers", "haters", "love_slot"),
    *("bond_of", "union_of", "romances_of", "score"),
}
# Members that only the package itself is meant to use.
INTERNAL = {
    *("REFERENCES", "references", "renamed", "but", "checked", "origin", "identity", "story"),
    *("_campaign", "_why_none", "_around", "roll_unasked"),
}
# Tables whose keys are the user's own words.
NAMED_KEYS = {"extra", "loyalties"}
EVENINGS = {
    "verona": [
        "validate",
        "rules",
        "show",
        "show Romeo",
        "show --knots",
        "check Romeo Juliet",
        "hooks",
        "hooks --tragic",
        "analyse",
        "analyse Capulet",
        "analyse Romeo Nurse",
        "show Capulet",
        "whatif",
        "whatif 'Tybalt dies'",
        "plan Romeo Juliet",
        "embrace Romeo Juliet --rolls 7,9",
        "tragedy --kind violence --then 'Romeo loves Rosaline'",
        "apply 'Tybalt dies'",
        "simulate --runs 50 --if 'Paris dies'",
        "tangle --seed 1 --dry-run",
        "merge Paris Escalus --dry-run",
        "prep",
        "evening 'The ball'",
        "hide Paris love",
        "apply 'Romeo believes Paris loves Nurse' --tell Whispers.",
        "reveal Paris love --to Juliet",
        "secrets",
        "check Romeo Rosaline --for Romeo",
        "recap --for Romeo",
        "log",
        "undo",
        "web",
        "export -o cast.csv",
        "import cast.csv",
    ],
    "longbourn": [
        "show Jingley",
        "show --knots",
        "whatif",
        "prep",
        "check Jane Bingley",
        "hooks",
        "whatif 'Bingley dies'",
        "plan Jane Bingley",
        "kiss Jane Bingley --at London --seed 1 --auto",
        "romance show",
        "romance show Elarcy",
        "romance start Kitty Denny --seed 1",
        "romance obstacle Jingley --seed 1",
        "romance tick Jingley 1 all",
        "romance hand Jingley Bingley",
        "romance join Jingley Kitty",
        "romance quit Jingley Kitty",
        "romance drop Elarcy 1",
        "romance favor Ramsgate",
        "set Jingley passion=5",
        "ceremony Jingley --passed",
    ],
}


def arguments(function):
    """`1:name` is a position, `name=` a default, and `name!` must be given."""
    for place, each in enumerate(inspect.signature(function).parameters.values(), 1):
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{place}:{each.name}"
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{each.name}!" if each.default is each.empty else f"{each.name}={each.default!r}"


def library():
    for name in lovegraph.__all__:
        thing = getattr(lovegraph, name)
        if not inspect.isclass(thing):
            yield f"{name}()", arguments(thing)
            continue
        members = {member for member in dir(thing) if not member.startswith("_")}
        members = (
            CAMPAIGN_METHODS if name == "Campaign" else members - {*dir(Exception), *dir(list)}
        )
        fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        bases = [
            f"is {base.__name__}" for base in thing.__mro__[1:] if base.__name__ in dir(lovegraph)
        ]
        yield name, {*members, *(field.name for field in fields), *bases} - INTERNAL
        for member in members - INTERNAL:
            method = getattr(thing, member, None)
            if inspect.isfunction(method) and (words := {*arguments(method)} - {"1:self", "self!"}):
                yield f"{name}.{member}()", words
    for name in ("Table", "Conversation"):
        yield f"{name}()", arguments(getattr(lovegraph, name))


def options():
    for path, command in COMMANDS.items():
        flags = [flag for each in command.params for flag in (*each.opts, *each.secondary_opts)]
        yield f"lovegraph {path}", [flag for flag in flags if flag.startswith("-")]


def keys(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from keys(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            if key.islower():
                yield f"{path}.{key}"
                if key not in NAMED_KEYS:
                    yield from keys(item, f"{path}.{key}")


def answers():
    for example, lines in EVENINGS.items():
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for line in [f"init --example {example}", *lines]:
                with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO())) as printed:
                    run([*shlex.split(line), "--json"])
                printed.flush()
                yield f"{example}: {line} --json", keys(json.loads(printed.buffer.getvalue()))


def routes():
    for route in ROUTES:
        yield f"route {route.path_format}", route.methods
    yield "route bodies", [*Command.__struct_fields__, *Choices.__struct_fields__]
    yield "route answer: its body", Given.__struct_fields__
    supplied = {
        "campaign",
        "path",
        "command",
        "table",
        "file",
        "files",
        "room",
        "reading",
        "with_tragedy",
    }
    verbs = {
        "play": {
            verb: Dispatcher(Path()).handler(verb) or rule_of(verb)
            for verb, action in ACTIONS.items()
            if action.changes
        },
        "ask": QUESTIONS,
    }
    for route, functions in verbs.items():
        for verb, function in functions.items():
            words = arguments(function)
            yield (
                f"route {route}: {verb}",
                (x for x in words if re.search("[a-z_]+", x)[0] not in supplied),
            )


def served():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        lovegraph.create("campaign.toml", example="verona")
        with lovegraph.serve("campaign.toml", port=0) as links:
            yield "lovegraph serve --json", keys(links.to_json())
            table = Client(links)
            yield "served: a step", keys(table.play("evening"))
            yield "served: a recap", keys(table.http.get(f"{links.players}recap/1").json())
            yield "served: a refusal", keys(table.play("apply", "Nobdy dies", status=400))
            yield "served: cards", keys(table.ask("hooks"))
            table.play("embrace", "Romeo", "Juliet")
            table.answer("intimate")
            yield "served: table.talk", keys(table.talk)
            yield "served: questions", keys(table.questions())
            table.close()


def surface():
    parts = (library, options, answers, routes, served)
    return {name: set(words) for part in parts for name, words in part()}


def promised():
    return {name: set(words) for name, words in json.loads(PROMISED.read_text("utf-8")).items()}


def broken(then, now):
    """What a program written against `then` would trip over, each with the names for it."""
    for name, words in then.items():
        owner = {*re.findall(r"^(?:route \w+: |route \S*/|lovegraph |(?!served)\w+: )?(\w+)", name)}
        owner -= {"served", "route"}
        if name not in now:
            yield f"{name} is gone", owner or {name.split()[-1]}
            continue
        optional = {f"{word.partition('=')[0]}!" for word in now[name] if "=" in word}
        for word in sorted(words - now[name] - optional):
            yield f"{name} lost {word}", owner | {_last_name(word)}
        for word in sorted(now[name] - words):
            if word.endswith("!"):
                yield f"{name} now needs {word}", owner | {_last_name(word)}


def _last_name(word):
    return re.findall(r"[\w-]+", word.partition("=")[0])[-1]


if __name__ == "__main__":
    current = surface()
    lines = [f"{json.dumps(name)}: {json.dumps(sorted(current[name]))}" for name in sorted(current)]
    PROMISED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    manual.record(PAGES)
