"""What an answer of either edition adds about the campaign that it rests on."""

from collections.abc import Iterable, Sequence

from lovegraph.editions import edition_of
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import listed
from lovegraph.text.report import Command, Line


def assumptions(campaign: Campaign, key: str, names: Iterable[str]) -> list[Line]:
    if not (who := [*dict.fromkeys(names)]):
        return []
    score = f"{key.capitalize()} {campaign.rules.default_score}"
    return [Line(f"{score} is assumed for {listed(who, most=3)}.", who=who)]


def captives(campaign: Campaign, names: Iterable[str]) -> tuple[str, ...]:
    """No rule keeps the kidnapped from an embrace or a kiss, but the story may."""
    held = (name for name in names if campaign.characters[name].kidnapped)
    return tuple(f"{name} is kidnapped, and must first be reached or freed." for name in held)


def players_among(campaign: Campaign, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name in dict.fromkeys(names) if campaign.characters[name].player)


def whose_consent(players: Sequence[str]) -> str:
    """The referee decides for denizens, and for nobody else."""
    if not players:
        return "It needs nobody's consent but yours."
    whose = "players" if players[1:] else "player"
    return f"The {whose} of {listed(players, most=4)} must consent."


def untangled(campaign: Campaign) -> list[Line]:
    """For a referee whose cast has none yet of what the rules play."""
    if edition_of(campaign).plays_slots:
        begun = any(sheet.love or sheet.foe for sheet in campaign.characters.values())
        lack, dealt = "Nobody loves or hates anyone yet.", "loves and foes"
    else:
        begun, lack, dealt = (
            bool(campaign.romances),
            "Nobody has a romance yet.",
            "starting romances",
        )
    if begun or campaign.viewer is not None:
        return []
    if campaign.characters:
        text = f"{lack} A tangle deals out {dealt}."
    else:
        text = f"Once there is a cast, a tangle deals out {dealt}."
    return [Line(text, commands=[Command(("tangle",), only="terminal")])]


def as_known(view: Campaign) -> list[Line]:
    if view.viewer is None:
        return []
    knower = f"{view.viewer} knows" if view.viewer else "players know"
    return [Line(f"This rests on what {knower}.")]
