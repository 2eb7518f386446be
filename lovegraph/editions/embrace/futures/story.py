"""The scenes of a run, told."""

from lovegraph.editions.embrace.futures.run import Scene
from lovegraph.text.prose import agree, listed

_ENDS = {"bond": "and form a bond", "deep": "and their bond deepens", "union": "and are united"}
_ROWS = {
    "betrayal": "Betrayal follows",
    "violence": "Violence follows",
    "interruption": "Duty calls",
    "outcast": "They are outcast",
    "ruined": "Ruin follows",
    "custom": "Tragedy follows",
}


def told(scene: Scene) -> str:
    who = listed(scene.hook)
    if scene.outcome == "safe":
        return f"{who} embrace, {_ENDS[scene.stage or 'bond']}."
    jealous = sorted(scene.jealous)
    why = f"but {agree(jealous, 'is', 'are')} jealous" if jealous else "with divided hearts"
    opening = f"{who} embrace, {why}." if scene.round else f"The tragedy of {who} strikes."
    changes = [
        f"{name} falls for {listed(loves)}" if loves else f"{name} gives up on love"
        for name, loves in scene.loves.items()
    ]
    if scene.killed:
        changes.append(f"{scene.killed} is killed")
    row = f"{scene.outsider} comes between them" if scene.outsider else _ROWS[scene.row]
    return f"{opening} {row}: {listed(changes)}." if changes else f"{opening} {row}."
