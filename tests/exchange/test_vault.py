"""A folder of Markdown notes, as referees keep them."""

import re
from pathlib import Path

import pytest
from PIL import Image

import lovegraph


def vault(**notes):
    for name, text in notes.items():
        (file := Path("vault", *name.split("__")).with_suffix(".md")).parent.mkdir(
            parents=True, exist_ok=True
        )
        file.write_text(text, "utf-8")


def read(**options):
    return lovegraph.import_files(lovegraph.Campaign(), ["vault"], **options)


def relations(campaign):
    feelings = ((sheet, key) for sheet in campaign.characters.values() for key in ("love", "foe"))
    told = [f"{x.name} {key} {other}" for x, key in feelings for other in getattr(x, key)]
    return sorted(told + [f"{tie}{' (secret)' * tie.secret}" for tie in campaign.ties])


HEAD = "## Relationships\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HEAD + "- [[Bo]], crush", ["Ann love Bo"]),
        (HEAD + "* **Enemy:** [[Folk/Bo|Bobby]] (since [[Cy]] left)", ["Ann foe Bo"]),
        (HEAD + "- Siblings: [[Bo]], [[Cy]]", ["Bo → Ann: Siblings", "Cy → Ann: Siblings"]),
        (HEAD + "1. Mother of [[bo]]", ["Ann is Mother to Bo"]),
        (HEAD + "- [[The Baker]] — her uncle. Never speaks.", ["Bo is uncle to Ann"]),
        (HEAD + "- Secretly in love with [Bo](Folk/Bo.md)", ["Ann love Bo"]),
        (HEAD + "- Bo: rival", ["Ann foe Bo"]),
        (
            HEAD + "- [[Bo]], older sister and fellow night watchman",
            ["Bo is fellow night watchman to Ann", "Bo is older sister to Ann"],
        ),
        ("Brother and rival: [[Bo]]", ["Ann foe Bo", "Bo is Brother to Ann"]),
        (HEAD + "- [[Bo]], king's cook and lover", ["Bo is king's cook and lover to Ann"]),
        (HEAD + "- [[Bo]] - spy (secret)", ["Bo is spy to Ann (secret)"]),
        (
            HEAD + "%%\n- [[Bo]] - spy\n%%\n- [[Cy]] - friend",
            ["Bo is spy to Ann (secret)", "Cy is friend to Ann"],
        ),
        (HEAD + "### Enemies\n- [[Bo]]\n## Life\n- [[Cy]], baker", ["Ann foe Bo"]),
        (HEAD + "### Enemies\n- [[Bo]] - stole her horse", ["Ann foe Bo"]),
        (HEAD + "- [[Bo]] hates her\n- Ann loves [[Cy]]", ["Ann love Cy", "Bo foe Ann"]),
        (HEAD + "- [[Bo]] loves [[Cy]]\n- [ ] Loves [[Cy]]\n- ~~Hates: [[Cy]]~~", []),
        (HEAD + "- [[Bo]], friend\n  - Wife: [[Cy]]", ["Bo is friend to Ann"]),
        (HEAD + "- [[Bo]], husband of [[Cy]]", ["Ann is tied to Bo"]),
        (HEAD + "- Enemy (former): [[Bo]]", ["Bo is former Enemy to Ann"]),
        (HEAD + "**[[Bo]]**: enemy\n[[Cy]] (crush)", ["Ann foe Bo", "Ann love Cy"]),
        (HEAD + "**Relationship to Bo**: rival", ["Ann foe Bo"]),
        (HEAD + "- Nichte von [[Bo]]", ["Ann is Nichte to Bo"]),
        (HEAD + "- [[Bo]] enemy ^a1b2\n- [x] Loves [[Cy]]", ["Ann foe Bo", "Ann love Cy"]),
        (
            HEAD + "- [[Bo]]: in love with Ann\n### Admirers\n- [[Cy]]",
            ["Bo love Ann", "Cy love Ann"],
        ),
        ("## Her brother\n- Wife: [[Cy]]", []),
        ("Knows:\n- [[Bo]] `As:` [[Enemy]]", ["Ann foe Bo"]),
        ("## Notes\n- Uncle of [[Bo]]", ["Ann is Uncle to Bo"]),
        ("Loves: [[Bo]]; Hates: [[Cy]]", ["Ann foe Cy", "Ann love Bo"]),
        ("Father: [[Bo]], husband of [[Cy]]", ["Bo is Father to Ann"]),
        ("[[Inn]]\n---\nloves: Bo\n---\n", ["Ann love Bo"]),
        (
            "---\nties:\n- {who: Bo, type: loves}\n- {to: Cy, as: spy, secret: yes}\n---\n",
            ["Ann love Bo", "Cy is spy to Ann (secret)"],
        ),
        ("---\nrelationships:\n  Bo: enemy\n---\n", ["Ann foe Bo"]),
        (HEAD + "- Enemies\n    - [[Bo]]\n- [[Cy]]", ["Ann foe Bo", "Ann is tied to Cy"]),
        (HEAD + "| Who | What |\n|---|---|\n| [[Bo\\|B]] | hates |", ["Ann foe Bo"]),
        (HEAD + "- Friend of [[Bo]]'s sister\n- [[Inn]], owner\n- [[Nobody Yet]], crush", []),
        ("**Relations**\n\n- owes [[Bo]]", ["Ann → Bo: owes"]),
        ("Met [[Bo]], an enemy.\n\n- [[Cy]], baker\n```\nloves:: [[Bo]]\n```", []),
        ("She [loves:: [[Bo]]] and (mentor:: [[Cy]]).", ["Ann love Bo", "Cy is mentor to Ann"]),
        ("---\nloves: [[Bo]]\nrelated: '[[Cy]]'\n---\n", ["Ann love Bo"]),
        (
            "---\r\nrelationships:\r\n  Enemies: [Bo, Cy]\r\nspouse: Unknown\r\n---\r\n",
            ["Ann foe Bo", "Ann foe Cy"],
        ),
    ],
)
def test_relations_as_vaults_keep_them(cli, text, expected):
    vault(Ann=text, Folk__Bo="---\naliases: The Baker\n---\n", Cy="", Places__Inn="")
    campaign = read(people=["all", "not places"], words={"mention": "skip"}).campaign
    assert sorted(campaign) == ["Ann", "Bo", "Cy"] and relations(campaign) == expected


def test_people_are_told_from_the_rest_and_the_user_overrules(cli):
    vault(
        Ann="---\ntype: Character\n---\n",
        Bo="#npc/noble #dead",
        PCs__Cy="",
        PCs__PCs="",
        PCs__Camp="#place",
        Templates__NPC="#npc",
        Beasts__Wolf="",
    )
    found = read()
    assert sorted(found.campaign) == ["Ann", "Bo", "Cy"] and "the tag #npc" in found.notes[0]
    assert found.campaign["Cy"].player and found.campaign["Bo"].destroyed
    assert sorted(read(people=["beasts/", "#noble"]).campaign) == ["Bo", "Wolf"]
    assert "the folder PCs" in cli.refused("import", "vault", "--people", "ghost")


def test_a_link_finds_the_nearer_of_two_notes_with_one_name(cli):
    vault(
        North__Ann="loves:: [[Bo]]",
        North__Bo="",
        South__Bo="",
        South__Cy="foe:: [[North/Bo]]\nloves:: [[Bo]]",
    )
    assert relations(read().campaign) == ["Ann love Bo", "Cy foe Bo", "Cy love Bo (2)"]


@pytest.mark.parametrize("public", [[], ["--public-notes"]])
def test_only_the_referee_reads_comments_and_unless_told_the_body(cli, public):
    text = (
        "Bakes. %% hush1 %%\n<!-- hush2 -->\n\n> [!secret] hush3\n> hush4\n\n## GM notes\nhush5\n"
    )
    vault(Ann=f"{text}{HEAD}- [[Bo]], crush, hush6\n\n%% hush7\nfaction:: hush8", Bo="")
    cli("import", "vault", "--people", "all", *public)
    seen, own = cli("show", "--players", "--json").out, cli.sheet("Ann")["referee_notes"]
    assert "hush" not in seen and ("Bakes." in seen) == bool(public)
    assert all(f"hush{number}" in own for number in range(1, 9))


def test_portraits_come_along_and_the_vault_is_left_alone(cli):
    vault(Ann="---\nimage: '[[ann.png]]'\nstatus: Deceased\n---\n", Bo="![[bo.png|200]]\nBakes.")
    for name in ("ann", "bo"):
        Path("vault/Art").mkdir(exist_ok=True)
        Image.new("RGB", (9, 9)).save(f"vault/Art/{name}.png")
    before = cli.folder()
    Path("game").mkdir()
    cli("import", "vault", "--people", "all", "-c", "game/c.toml")
    campaign = lovegraph.load("game/c.toml")
    assert campaign["Bo"].portrait == "../vault/Art/bo.png" and campaign["Ann"].destroyed
    assert not cli("web", "-c", "game/c.toml").err and campaign["Ann"].portrait
    assert {k: x for k, x in cli.folder().items() if k.parts[0] == "vault"} == before


def test_importing_again_takes_edits_and_keeps_play(cli):
    vault(
        Ann="faction:: Guild\nlocation:: Quay\nloves:: [[Bo]]\nfoe:: [[Cy]]",
        Bo="loves:: [[Ann]]",
        Cy="",
    )
    cli("import", "vault", "--people", "all")
    cli("apply", "Bo loves Cy", "Ann moves to Mill")
    assert "Nothing changed" in cli("import", "vault").out
    vault(Ann="faction:: Crown\nlocation:: Quay\nloves:: [[Cy]]\n#dead", Di="")
    cli("import", "vault")
    campaign = lovegraph.load(cli.file)
    ann = campaign["Ann"]
    assert (ann.faction, ann.location, ann.destroyed) == ("Crown", "Mill", True)
    assert relations(campaign) == ["Ann love Cy", "Bo love Cy"] and "Di" in campaign


def test_twins_that_were_merged_stay_one(cli):
    vault(Marta="faction:: Guild", Martta="loves:: [[Bo]]", Bo="foe:: [[Martta]]")
    for line in ("import vault --people all", "merge Martta Marta", "import vault"):
        cli(*line.split())
    assert relations(lovegraph.load(cli.file)) == ["Bo foe Marta", "Marta love Bo"]
    assert "Nothing changed" in cli("import", "vault").out


def test_broken_and_hostile_notes_stop_nothing(cli):
    bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{i}: &a{i} [{f'*a{i - 1}, ' * 9}]\n" for i in range(1, 12)
    )
    vault(
        Ann="---\ntags: [npc\nsecret: true\n---\nloves:: [[Bo]]",
        Bo=f"---\n{bomb}---\n#npc\n![[Cy]]",
        Cy="#npc\n![[Bo]] ![[../out.png]]\nloves:: [[../Outside]]\nfoe:: [[Cy]]",
        Di=f"---\nx: {'[' * 50_000}\n---\n#npc",
    )
    Path("Outside.md").write_text("#npc")
    Image.new("RGB", (9, 9)).save("out.png")
    Path("vault/Escape.md").symlink_to("../Outside.md")
    Path("vault/Loop").symlink_to(".")
    found = read()
    campaign, told = found.campaign, " ".join(found.notes)
    assert sorted(campaign) == ["Ann", "Bo", "Cy", "Di"] and relations(campaign) == ["Ann love Bo"]
    assert all(f"{name}.md: its front matter" in told for name in ("Ann", "Bo", "Di"))
    assert "Escape.md" in told and not campaign["Cy"].portrait
    assert "Ann" not in lovegraph.players_view(campaign)


def test_a_labelled_line_is_a_relation_wherever_it_stands_and_a_sentence_is_pointed_out(cli):
    Path("vault").mkdir()
    for name in ("Bo", "Cy", "Di", "Eve", "Zoë"):
        Path(f"vault/{name}.md").write_text("", "utf-8")
    Path("vault/Ann.md").write_text(
        "A miller.\n**Loves:** [[Bo]], [[Zoe]]\n"
        "Hates: Cy, Di\nHome: [[Eve]]\nRival: nobody much\n\n"
        "## Notes\n- father: [[Eve]]\n- enemy: [[Bo]]'s dog\n\n"
        "| who | how |\n|---|---|\n| [[Di\\|the smith]] | cousin |\n\n"
        "She was once married to [[Cy]], and met [[Di]].\n\n> [!secret]\n> Sister: [[Zoë]]\n",
        "utf-8",
    )
    report = cli("import", "vault", "--public-notes", "--people", "all").text
    ann = cli.sheet("Ann")
    assert (ann["love"], ann["foe"]) == (["Bo", "Zoë"], ["Cy", "Di"])
    ties = {(x["from"], x["label"].lower(), x.get("secret", False)) for x in cli.data()["tie"]}
    assert ties == {("Eve", "father", False), ("Di", "cousin", False), ("Zoë", "sister", True)}
    assert "A miller." in ann["notes"] and not re.search("Loves|Hates|father|Sister", ann["notes"])
    assert 'Ann.md: "She was once married to Cy' in cli("import", "vault", "--all").text
    assert "looks like a relation" in report and "bond" not in cli.data()


FENCE = "```"
HUSHED = [
    f"{FENCE}mermaid\n%% boats\n{FENCE}\n\n%%\nhush\n%%",
    "Writes `%%` on her door. %% hush %%",
    f"%%\n{FENCE}\n%% hush\n{FENCE}\nhush\n%%",
    f"%%\n{FENCE}\n%%\n\n%% hush %%",
    "%% a ` %% b ` c %% hush %%",
    "Is 100%% sure. %% hush %% and %% hush %%",
    "<!-- %% --> %% hush %%",
    "~~~\n%%\n~~~\n> %% hush\n> hush %%",
    "<details><summary>More</summary>\n\nhush\n</details>",
    "Met [[hush|a stranger]].",
    "- Secret\n  - hush\n\n**GM only**\n\nhush",
    "hush #secret",
    *(f"## {x}\nhush" for x in ("Game Master", "GM_notes", "GMNotes", "Geheimnisse", "Plans #gm")),
    *(f"{x}\n\n## Plans\nhush" for x in ("**GM ONLY BELOW**", "#gm-only", "<h2>Secrets</h2>")),
    "## What the players don't know\nhush",
    "**Secret:** She is hush.\nAnd hush.",
    "Sings (GM: hush).",
    "| Who | GM truth |\n|-|-|\n| her | hush |",
    '<div class="secret"><div>a</div> hush</div> and ||hush||',
]


@pytest.mark.parametrize("text", HUSHED)
def test_nothing_turns_a_comment_inside_out(cli, text):
    vault(People__Ann=f"Mends nets.\n\n{text}\n")
    notes = read(public_notes=True).campaign["Ann"].notes
    assert notes.startswith("Mends nets.") and "hush" not in notes


def test_a_mark_in_code_hides_nothing(cli):
    vault(People__Ann=f"{FENCE}\n%% a\n%% b\n{FENCE}\n\nMends nets. %% hush %%\n\nSings.")
    assert read(public_notes=True).campaign["Ann"].notes == "Mends nets.\nSings."


def test_links_with_no_relation_are_a_doubt_and_each_is_listed(cli):
    vault(People__Ann="Met [[Bo]] and [[Cy]].", People__Bo="", People__Cy="")
    refusal = cli.refused("import", "vault")
    assert "2 links between people" in refusal and "--as mention=tie" in refusal
    assert [x.detail for x in read(words={"mention": "skip"}).remarks] == ["Ann → Bo", "Ann → Cy"]
    assert len(read(words={"mention": "tie"}).campaign.ties) == 2
    vault(People__Bo="Loves: [[Ann]]\nHusband: Pell Orrin")
    assert [x.subject for x in read().remarks] == ["link", "link", "relation"]
    assert read(new=True).campaign.united_with("Bo") == ("Bo", "Pell Orrin")


def test_a_diary_a_place_and_a_company_are_no_people(cli):
    vault(
        Characters__Ann__Ann="---\ntags: [pc]\ncrew: '[[Gulls]]'\n---\n",
        Characters__Ann__Diary__Rain="",
        Places__Marsh="---\ntags: [location/marsh, character/ann]\n---\n",
        Parties__Gulls="#party",
    )
    assert list(read().campaign) == ["Ann"] and not read().campaign.ties
    vault(Characters__Ann__Backstory="")
    with pytest.raises(lovegraph.DoubtError, match="Backstory") as doubt:
        read()
    casts = [sorted(read(**way.cure).campaign) for way in doubt.value.ways]
    assert casts[:2] == [["Ann", "Backstory"], ["Ann"]]


def test_a_note_filed_under_a_handle_is_named_by_its_front_matter(cli):
    vault(
        People__ann_lee="---\nname: Ann Lee\nloves: bo_tull\n---\n",
        People__bo_tull="---\nname: Bo Tull\n---\n",
    )
    assert relations(read().campaign) == ["Ann Lee love Bo Tull"]


def test_a_comment_in_the_front_matter_or_on_a_canvas_reaches_no_player(cli):
    front = "description: Pilot. %% hush %%\nfaction: Guild %% hush %%\naliases: Nan %% hush %%"
    vault(People__Ann=f"---\n{front}\n---\n")
    Path("a.canvas").write_text('{"nodes": [{"id": "b", "text": "Bo\\nBakes. %% hush %%"}]}')
    cli("import", "vault", "a.canvas", "--public-notes")
    seen = cli("show", "--players", "--json").out
    assert "hush" not in seen and all(word in seen for word in ("Pilot.", "Guild", "Bakes."))


def test_a_note_of_two_people_is_not_taken_for_one_unasked(cli):
    vault(People__Ann="", **{"People__Bo & Cy": ""})
    assert "Bo & Cy" in cli.refused("import", "vault")


@pytest.mark.parametrize("key", ["parent", "family", "sire"])
def test_a_link_with_no_note_is_a_person_where_its_key_is_of_people(cli, key):
    cousin = "" if key == "parent" else f'---\n{key}: "[[Ann]]"\n---'
    vault(People__Ann=f'---\n{key}: ["[[Ulm]]"]\n---', People__Bo=cousin)
    assert 'Nobody is "Ulm". Add --new.' in cli("import", "vault", "--dry-run").text
    campaign = read(new=True).campaign
    assert list(campaign) == ["Ann", "Bo", "Ulm"] and not campaign["Ann"].faction
    assert any({tie.source, tie.target} == {"Ann", "Ulm"} for tie in campaign.ties)


def test_a_family_that_is_nobody_stays_a_faction_and_a_second_place_is_listed(cli):
    vault(People__Ann='---\nfamily: "[[Voles]]"\nlocation: [Mill, Quay]\n---')
    assert "only the first location is kept" in cli("import", "vault", "--new").text
    (ann,) = lovegraph.load(cli.file).characters.values()
    assert (ann.faction, ann.location) == ("Voles", "Mill")
