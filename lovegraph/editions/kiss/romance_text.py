"""A romance sheet in words, for the terminal and the page alike."""

from lovegraph.editions.kiss.aftereffects import debt_text
from lovegraph.editions.kiss.ceremony import is_ready, shortfall
from lovegraph.editions.kiss.lookup import holder_of
from lovegraph.editions.kiss.obstacles import standing
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Kiss, Obstacle, Romance
from lovegraph.model.secrets import is_hidden
from lovegraph.text.prose import listed

KISSES_TOLD = 12


def headline(campaign: Campaign, romance: Romance) -> str:
    state = "a union" if campaign.locked(romance) else scores(romance)
    ready = ", ready for a ceremony" if is_ready(campaign, romance) else ""
    secret = " (secret)" if is_hidden(campaign, romance) else ""
    return f"{romance}: {state}{ready}{secret}"


def scores(romance: Romance) -> str:
    return f"passion {romance.passion}, dedication {romance.dedication}"


def romance_lines(campaign: Campaign, romance: Romance) -> list[tuple[str, str]]:
    """Labelled lines for all that the sheet says, apart from its name and notes."""
    if campaign.locked(romance):
        union = "Locked until a member dies."
    else:
        missing = shortfall(campaign, romance)
        union = (
            f"{missing} more passion or dedication to go." if missing else "A ceremony may be held."
        )
    grudges = (f"Tier {romance.grudge_tier}, against {name}." for name in campaign.grudges(romance))
    kisses = [_kiss_line(romance, kiss) for kiss in romance.kisses[-KISSES_TOLD:]]
    untold = len(romance.kisses) - KISSES_TOLD
    earlier = [f"{untold} earlier ones, and"] if untold > 0 else []
    lines = {
        "met": romance.met,
        "origin": ("It predates play." if romance.starting else "")
        + (f" It is an asset of {romance.asset_of}'s." if romance.asset_of else ""),
        "holder": holder_of(campaign, romance) or "",
        "dead": listed(name for name in romance.participants if campaign[name].destroyed),
        "passion": str(romance.passion),
        "dedication": str(romance.dedication),
        "union": union,
        "obstacles": "\n".join(
            _obstacle_lines(n, each) for n, each in enumerate(romance.obstacles, 1)
        ),
        "owed": "\n".join(f"{debt_text(debt)}." for debt in romance.debts),
        "quit": listed(romance.quitters),
        "Grudge": "\n".join(grudges),
        "kisses": "\n".join(earlier + kisses),
    }
    return [(label, text.strip()) for label, text in lines.items() if text]


def _obstacle_lines(number: int, obstacle: Obstacle) -> str:
    lines = [f"{number}. {obstacle}"]
    for condition, count in standing(obstacle):
        box = "x" if count == condition.times else f"{count}/{condition.times}" if count else " "
        lines.append(f"   [{box}] {condition.text}")
    return "\n".join(lines)


def _kiss_line(romance: Romance, kiss: Kiss) -> str:
    who = "" if set(kiss.who) == set(romance.participants) else listed(kiss.who)
    return ": ".join(
        filter(None, [kiss.ended or "a kiss", ", ".join(filter(None, [who, kiss.circumstances]))])
    )
