"""The account of an import, before it is made."""

from lovegraph.exchange.report import Imported, Remark
from lovegraph.exchange.wording import fates_story, grouped, source_story
from lovegraph.server.advice.cards import Card, Parts
from lovegraph.text.prose import counted

EXAMPLES = 3


def import_cards(imported: Imported) -> Parts:
    def examples(remarks: list[Remark]) -> str:
        return "\n".join(f"{each.where}: {each.detail}" for each in remarks[:EXAMPLES])

    tallies = {"Characters": imported.characters, "Relations": imported.relations}
    return {
        "": [f"{what}: {fates_story(fates)}" for what, fates in tallies.items()],
        "Read": map(source_story, imported.sources),
        "Not simply taken": [
            Card(f"{counted(len(remarks), subject)}, {fate}: {reason}.", examples(remarks))
            for (fate, subject, reason), remarks in grouped(imported.remarks).items()
        ],
        "Note": [*map(str, (*imported.notes, *imported.warnings))],
    }
