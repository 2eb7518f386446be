"""The account of an import, as the referee reads it."""

from collections import defaultdict

from lovegraph.cli.cures import cure_text, cured
from lovegraph.cli.terminal import row, say
from lovegraph.cli.views.listing import labelled
from lovegraph.exchange.report import Imported
from lovegraph.exchange.wording import fates_story, grouped, source_story
from lovegraph.text.prose import counted, excerpt, listed

EXAMPLES = 3
WORDS_SHOWN = 8


def print_account(imported: Imported, *, full: bool) -> None:
    labelled("read", [source_story(source) for source in imported.sources], 8)
    labelled("words", _words(imported, full), 8)
    row("characters", fates_story(imported.characters))
    row("relations", fates_story(imported.relations))
    groups = grouped(imported.remarks)
    several, cut = len(imported.sources) > 1, False
    for (fate, subject, reason), remarks in groups.items():
        label = (fate, "bold yellow" if fate == "skipped" else "")
        row(label, f"{counted(len(remarks), subject)}: {reason}.{cure_text(reason)}")
        shown = remarks if full else remarks[: EXAMPLES * (not reason.startswith("already"))]
        for each in shown:
            say(
                f"{f'{each.file}, ' * (several and full)}{each.where}: {cured(each.detail)}",
                indent=16,
                hang=18,
            )
        cut |= len(shown) < len(remarks)
    labelled("note", [*map(cured, imported.notes)], 6)
    if any(remark.detail.startswith("Nobody is") for remark in imported.remarks):
        say("Correct the missing names in the file, or make them characters with --new.", indent=2)
    if cut:
        say("--all lists every such row.", indent=2)
    say()


def _words(imported: Imported, full: bool) -> list[str]:
    by_kind: dict[str, list[str]] = defaultdict(list)
    for word, kind, count in imported.words:
        by_kind[kind].append(f"{excerpt(word, 30) if word else 'no word'} ({count:,})")
    most = None if full else WORDS_SHOWN
    lines = [f"As {kind}: {listed(words, most=most)}." for kind, words in by_kind.items()]
    if any(kind == "tie" and word != "tie" for word, kind, _ in imported.words):
        lines.append("A tie plays no part in the rules; --as WORD=KIND makes it count.")
    return lines
