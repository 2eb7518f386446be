"""Grids, charts and cells as people really make them."""

import json
import shlex
import sys
from pathlib import Path

import networkx as nx
import openpyxl
import pexpect
import pytest

import lovegraph
from lovegraph.model.pedigree import pedigree_of
from tests.casts import toml
from tests.exchange.test_importing import workbook
from tests.exchange.test_vault import relations

THREE = ["Ann foe Cy", "Ann love Bo", "Cy love Bo"]
EDGES = [("Ann", "Bo", "loves"), ("Ann", "Cy", "hates"), ("Cy", "Bo", "loves")]
GRAPH = nx.MultiDiGraph([(a, b, {"label": word}) for a, b, word in EDGES])
PLACE = {"Ann": 0, "Bo": 1.0, "Cy": "2"}


def read(name, text, **options):
    if text is not None:
        Path(name).write_text(text if isinstance(text, str) else json.dumps(text), "utf-8")
    return lovegraph.import_files(lovegraph.Campaign(), [name], **options)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", ",Ann,Bo,Cy\nAnn,,loves,hates\nBo,,,\nCy,,loves,\n"),
        (
            "a.csv",
            "Hearts\n\nName;Ann;Bo;Cy;Age\nAnn;x;Loves;hates;30\nBo;0;-;;31\nCy;;loves;;32\n",
        ),
        ("a.tsv", "\tfeels for\tCY\tBO\t\n\tAnn\thates\tloves\tAnn\n\tBo\n\tCy\t\tloves\tCy\n"),
        ("a.csv", "".join(f"{a},{b},{word}\n" for a, b, word in EDGES)),
        ("a.txt", "Who feels what\n" + "".join(f"{a}\t{word}\t{b}\n" for a, b, word in EDGES)),
        (
            "a.csv",
            "Name,Loves,Opponent\nAnn,Bo.,[[Folk/Cy|Cyril]]\n"
            "Bo,TBD,#REF!\n[[Cy]],[[Bo]],his wife\n",
        ),
        (
            "a.dot",
            "digraph { a [label=<<b>Ann</b>>]; edge [label=loves]\n"
            '{a Cy} -> Bo:n; Cy -> a [label="hates" dir=back] Bo -> a [style=invis] }',
        ),
        ("a.json", nx.node_link_data(GRAPH, edges="edges")),
        (
            "a.csv",
            "_id,sourceName,targetName,relType\na91f03,Ann,Bo,loves\na91f03,Ann,Cy,hates\n"
            "b27c55,Cy,Bo,loves",
        ),
        (
            "a.csv",
            "from,to,type,source\n" + "".join(f"{a},{b},{x},Page {a}{b}\n" for a, b, x in EDGES),
        ),
        ("a.csv", "end_id,start_id,type\n" + "".join(f"{b},{a},{x}\n" for a, b, x in EDGES)),
        ("a.csv", "Von;Nach;Art\n" + "".join(f"{a};{b};{x}\n" for a, b, x in EDGES)),
        ("a.csv", "Characters,Loves,Foe,Aliases\nAnn,Bo,Cy,none given\nBo,,,\nCy,Bo,,"),
        ("a.csv", 'Name,Loves,Foe\n\x1b[1mAnn\x1b[0m,Bo,Cy\n"B\x00o\n",,\n**Cy**,Bo,'),
        ("a.txt", "| Name | Loves | Foe |\n|---|---|---|\n| Ann | Bo | Cy |\n| Cy | Bo | |\n"),
        (
            "a.json",
            {
                "title": "Us",
                "cast": [
                    {"name": "Ann", "loves": ["Bo"], "enemies": "Cy"},
                    {"name": "Bo"},
                    {"name": "Cy", "loves": "Bo"},
                ],
            },
        ),
        (
            "a.json",
            {
                "Ann": {"relations": [{"to": "Bo", "type": "loves"}, {"to": "Cy", "type": "foe"}]},
                "Bo": {},
                "Cy": {"relations": {"Bo": "crush"}},
            },
        ),
        ("a.json", [{"a": a, "b": b, "how": word} for a, b, word in EDGES]),
        (
            "a.md",
            "# Us\n```mermaid\n%%{init: {}}%%\ngraph TD;\na([Ann]) & c[<b>Cy</b><br/>a baker] "
            "-->|loves| Bo\n%% x --> y\na -. hates .-> c:::red\nstyle a fill:#f00\nBo ~~~ a\n"
            "```",
        ),
        (
            "a.mmd",
            'flowchart LR\nsubgraph Guild\nAnn -- "loves" --> Bo\nend\n'
            "Ann ==>|hates| Cy --loves--> Bo",
        ),
        (
            "a.dot",
            'strict digraph { c [label="C&#121;"]; Ann, c -> Bo [label=owes;color=red]\n'
            'Ann -> Bo [label=loves] c -> Bo [label=loves] Ann -> c [label="ha" + "tes"] '
            "j [style=invis] Ann -> j }",
        ),
        (
            "a.dot",
            'digraph { node [shape=record] a [label="{<f0> Ann|Baker}"] '
            "a:f0 -> Bo [label=loves] a -> Cy [label=foe] /* x -> y */ Cy -> Bo [label=loves] }",
        ),
        ("a.csv", "Name,Loves,Foe\nTHE DOCKS\nAnn,Bo,Cy\nVillains\nCy,Bo\nBo\n\n* = dead"),
        ("a.csv", ",Ann,Bo,Cy\nAge,30,31,32\nLoves,Bo,,Bo\nFoe,Cy,,"),
        ("a.csv", "Name,Relationships\nAnn,loves Bo; Cy (enemy)\nBo,Cy - loves him\nCy,"),
        ("a.csv", "Name,Admirers,Foe\nAnn,,Cy (https://www.notion.so/Cy-1a)\nBo,Ann|Cy\nCy"),
        ("a.mmd", "graph LR\nAnn & Cy -->|loves| Bo\nAnn -->|foe| Cy\nsubgraph Key\nA --> B\nend"),
        ("a.json", nx.cytoscape_data(GRAPH)),
        ("a.csv", "```\n" + "".join(f"{word}.,{a},{b},1\n" for a, b, word in EDGES) + "```"),
        (
            "a.json",
            {
                "nodes": [{"name": n} for n in PLACE],
                "links": [{"source": PLACE[a], "target": PLACE[b], "type": x} for a, b, x in EDGES],
            },
        ),
        (
            "a.json",
            {
                "elements": [{"_id": f"e-{n}", "attributes": {"label": n}} for n in PLACE],
                "connections": [
                    {"from": f"e-{a}", "to": f"e-{b}", "attributes": {"connection type": x}}
                    for a, b, x in EDGES
                ],
            },
        ),
    ],
)
def test_each_shape_gives_the_same_cast(cli, name, text):
    campaign = read(name, text).campaign
    assert sorted(campaign) == ["Ann", "Bo", "Cy"] and relations(campaign) == THREE


def test_a_chart_has_factions_and_mutual_lines(cli):
    chart = (
        'graph { subgraph cluster0 { label="Guild"; a [label="Ann\\nLee"] } a -- Bo [label=love] }'
    )
    campaign = read("a.gv", chart).campaign
    assert campaign["Ann Lee"].faction == "Guild" and campaign.loves("Bo") == ("Ann Lee",)
    chart = 'graph { subgraph s { cluster=true; label="Guild"; Ann } }'
    assert read("a.gv", chart).campaign.factions == {"Guild": ["Ann"]}
    for text, cause in (
        ("digraph {\na -> }", "not valid DOT"),
        ("graph " + "{" * 99 + "}" * 99, "limit"),
    ):
        Path("b.dot").write_text(text)
        assert cause in cli.refused("import", "b.dot")


def test_what_is_no_name_is_reported_and_a_column_of_names_is_a_relation(cli):
    rows = "Ann,Unnamed husband,Cy,Guild,Old\n"
    rows += 'Bo,"Ann, but it never came off",Cy,,\nCy,Not married,,,\n'
    found = read("a.csv", f"Name,Spouse,Patron,Faction,House\n{rows}")
    assert relations(found.campaign) == ["Cy is Patron to Ann", "Cy is Patron to Bo"]
    assert len(found.campaign.characters) == len(found.remarks) == 3 and not found.campaign.bonds
    assert "Faction gives the faction, so House" in found.notes[0]
    assert sorted(read("b.csv", "From,To,Type\nAnn,unknown,wife\nBo,Josef K.,foe").campaign) == [
        "Ann",
        "Bo",
        "Josef K.",
    ]


def test_a_relation_column_beats_type_and_says_so(cli):
    found = read("a.csv", "From,To,Relation,Type\nAnn,Bo,aunt,by marriage\n")
    assert relations(found.campaign) == ["Ann is aunt to Bo"]
    assert found.remarks[0].reason.startswith("Type lost")


def test_a_courting_couple_love_each_other_and_a_bare_bond_does_not(cli):
    campaign = read("a.csv", "From,To,Type\nAnn,Bo,engaged\nCy,Di,bond\n").campaign
    assert relations(campaign) == ["Ann love Bo", "Bo love Ann"] and len(campaign.bonds) == 2
    assert lovegraph.check(campaign, ["Ann", "Bo"]).outcome == "safe"


def test_a_workbook_with_merged_cells_errors_formulas_and_a_hidden_sheet(cli):
    book = openpyxl.Workbook()
    for row in (["Name", "House", "Loves"], ["Ann", "Guild", "#NAME?"], ["Bo", None, '=IF(1,"")']):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    (old := book.create_sheet("Old")).append(["Name"])
    old.append(["Cy"])
    old.sheet_state = "hidden"
    book.save("a.xlsx")
    found = read("a.xlsx", None)
    assert found.campaign.factions == {"Guild": ["Ann", "Bo"]} and not relations(found.campaign)
    assert "no saved result" in found.notes[0] and "hidden" in found.notes[1]
    assert found.remarks[0].reason == "a spreadsheet error"


def test_graph_files_as_their_tools_write_them(cli):
    def node(ident, inside, more=""):
        return f'<node id="{ident}"><data key="g">{inside}</data>{more}</node>'

    ann = node("n0::n0", "<List><Label><Label.Text>Ann</Label.Text></Label></List>")
    group = node("n0", "<NodeLabel>Guild</NodeLabel>", f"<graph>{ann}</graph>")
    bo = node("n1", '<List><Label Text="Bo"/></List>')
    edge = '<edge source="n1" target="n0::n0"><data key="w">hates</data></edge>'
    key = '<key id="w" for="edge" attr.name="Edge Label"/>'
    campaign = read(
        "a.graphml", f"<graphml>{key}<graph>{group}{bo}{edge}</graph></graphml>"
    ).campaign
    assert campaign.factions == {"Guild": ["Ann"]} and relations(campaign) == ["Bo foe Ann"]
    gexf = """<gexf><graph>
    <attributes><attribute id="0" title="aliases" type="liststring"/></attributes>
    <node id="Ann"><attvalues><attvalue for="0" value="[Nan, 'Ann, the Bold']"/></attvalues>
    </node></graph></gexf>"""
    assert read("a.gexf", gexf).campaign["Ann"].aliases == ("Nan", "Ann, the Bold")
    texts = ["![[a.png|90]]\n# Ann", "_Bo_", "[Cyril](Folk/Cy.md)"]
    cards = [{"id": x, "type": "text", "text": x} for x in texts]
    cards += [
        {"id": x, "file": f"Folk/{x}.md", "subpath": y}
        for x, y in (("Di", "#^b1"), ("Ed", "#Looks"))
    ]
    assert list(read("a.canvas", {"nodes": cards}).campaign) == ["Ann", "Bo", "Cy", "Di", "Ed"]


def test_mermaid_warns_past_its_limit(cli):
    for size in (500, 501):
        cli.write(toml(**{f"P{i}": {"love": f"P{(i + 1) % size}"} for i in range(size)}))
        assert ("Mermaid draws at most" in cli("export", "-o", "a.mmd").err) == (size > 500)


def test_a_gexf_group_is_a_faction(cli):
    nodes = '<node id="g" label="Guild"/><node id="a" label="Ann" pid="g"/>'
    nodes += '<node id="w" label="Watch"><nodes><node id="b" label="Bo"/></nodes></node>'
    edges = '<edge source="a" target="g"/>'
    found = read("a.gexf", f"<gexf><graph><nodes>{nodes}</nodes>{edges}</graph></gexf>")
    assert found.campaign.factions == {"Guild": ["Ann"], "Watch": ["Bo"]}
    assert len(found.campaign.characters) == 2 and "group" in found.remarks[0].reason


def test_a_category_is_no_relation_and_a_place_is_no_person(cli):
    rows = "".join(f"{name},Selkies,Person\n" for name in ("Ann", "Bo", "Cy", "Di"))
    found = read("a.csv", f"Name,Folk,Type\n{rows}Ed,Trolls,\nSelkies,,\nQuay,,Location\n")
    assert list(found.campaign) == ["Ann", "Bo", "Cy", "Di", "Ed", "Selkies"]
    assert not found.campaign.ties and found.remarks[0].detail == "Quay: Location"


def test_a_sheet_may_give_each_person_one_other_and_a_word(cli):
    sheet = "Name,House,Other,Relationship\nAnn,Guild,Bo,loves\nBo,Watch,,\nCy,Guild,Ann,foe\n"
    campaign = read("a.csv", sheet).campaign
    assert relations(campaign) == ["Ann love Bo", "Cy foe Ann"] and campaign["Bo"].faction


GRID = ",Ann,Bo\nAnn,,x\nBo,x,\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Loves{GRID}\nHates{GRID}", "second grid from row 5"),
        (",Ann,Bo,,,Ann,Bo\nAnn,,x,,Ann,x,\nBo,x,,,Bo,,\n", "second grid beside"),
        ("Name,Loves,,Name,Loves\nAnn,Bo,,Cy,Di\n", "side by side"),
        ("Ann,>>>,Bo\nBo,<<<,Cy\n", "arrows drawn"),
        ("From,To,Type\n1,2,loves\n2,3,hates\n", "named by an id"),
        ("Name,Enemy\nAnn,Orcs\nBo,Orcs\nCy,Orcs\nDi,Orcs\n", "--column Enemy=extra"),
        ("From,To,Source,Target\nAnn,Bo,Ann,Bo\nBo,Cy,Bo,Cy\nCy,Ann,Bo,Ann\n", "the ends"),
    ],
)
def test_what_cannot_be_told_is_refused_with_its_cause(cli, text, cause):
    Path("a.csv").write_text(text)
    assert cause in cli.refused("import", "a.csv") and not cli.file.exists()


def test_a_workbooks_other_sheets_add_nobody(cli):
    sheets = {"Cast": [["Name", "Loves"], ["Ann", "Bo"], ["Bo"]], "Places": [["Name"], ["Quay"]]}
    Path("a.xlsx").write_bytes(workbook(**sheets))
    assert list(read("a.xlsx", None).campaign) == ["Ann", "Bo"]
    Path("a.xlsx").write_bytes(workbook(**sheets, Ships=[["Name"], ["Heron"]]))
    with pytest.raises(lovegraph.DoubtError, match="Ships") as doubt:
        read("a.xlsx", None)
    casts = [list(read("a.xlsx", None, **way.cure).campaign) for way in doubt.value.ways]
    assert casts == [["Ann", "Bo"], ["Ann", "Bo", "Heron"]]


def test_a_doubt_gives_the_options_for_each_reading_and_the_answer_is_remembered(cli):
    Path("a.csv").write_text("Kuka,Ketä,Miten\nAnn,Bo,loves\nAnn,Cy,hates\n")
    options = "--column Kuka=source --column 'Ketä=target' --column Miten=relation"
    refusal = cli.refused("import", "a.csv").replace("'", "")
    assert options.replace("'", "") in refusal and "Bo → loves → Ann" in refusal
    assert "Ann loves Bo. Ann hates Cy." in cli("import", "a.csv", *shlex.split(options)).text
    Path("a.csv").write_text("Kuka,Ketä,Miten\nCy,Bo,loves\n")
    assert "earlier answers" in cli("import", "a.csv").text
    assert relations(lovegraph.load(cli.file)) == THREE


def test_at_a_terminal_the_reading_is_shown_and_changed_before_it_is_saved(cli):
    Path("a.csv").write_text("Kuka,Ketä,Miten\nBo,Ann,rakastaa\nCy,Ann,hates\nBo,Cy,rakastaa\n")
    child = pexpect.spawn(sys.executable, ["-m", "lovegraph", "import", "a.csv"], encoding="utf-8")
    for heard, said in (("Which is right", "2"), ("Enter brings", "--as rakastaa=love")):
        child.expect(heard)
        child.sendline(said)
    child.expect("Ann loves Bo")
    child.expect("Enter brings")
    assert not cli.file.exists()
    child.sendline("")
    child.expect(pexpect.EOF)
    assert relations(lovegraph.load(cli.file)) == THREE


def test_our_mermaid_comes_back(cli):
    rows = "Ann,Bo,loves\nO'Cy (1) <b>,Ann,hates\nAnn,Di,tie: rival\nDi,Ed,union: Died\nBo,Ed,\n"
    campaign = read("a.csv", f"From,To,Type\n{rows}").campaign
    cli("import", "a.csv")
    cli("export", "-o", "a.md")
    back = read("a.md", None).campaign
    assert relations(back) == relations(campaign) and back.bonds[0].name == "Died"


def test_a_family_tree_in_json_is_read_to_its_leaves(cli):
    tree = {"name": "Ann", "children": [{"name": "Bo", "children": [{"name": "Cy"}]}]}
    campaign = read("a.json", {"name": "Our line", "tree": tree}).campaign
    assert relations(campaign) == ["Bo is children to Ann", "Cy is children to Bo"]


def test_a_captions_second_line_and_a_placeholder_are_no_names(cli):
    chart = "graph TD\na[Ann<br>Baker] --> b[Bo<br>Old Smith]\nTBA --> a"
    assert list(read("a.mmd", chart).campaign) == ["Ann", "Bo"]


def test_a_known_word_beats_an_unknown_one_and_kin_are_kin_however_spelled(cli):
    rows = "head,tail,relation,label\nAnn,Bo,妻,wife\nCy,Ann,儿子,SON_OF\nDi,Ed,x,HAS_FATHER\n"
    campaign = read("a.csv", rows).campaign
    assert campaign.united_with("Ann") == ("Ann", "Bo")
    assert [*map(str, campaign.ties)] == ["Cy → Ann: SON_OF", "Ed is father to Di"]
    assert pedigree_of(campaign.ties).blood("Cy", "Ann") == "sure"


def test_an_ended_relation_is_a_tie_and_a_secret_one_stays_secret(cli):
    rows = "From,To,Type,Status\nAnn,Bo,married,divorced\nBo,Cy,secretly loves,\n"
    campaign = read("a.csv", rows).campaign
    assert relations(campaign) == ["Ann is former married to Bo", "Bo love Cy"]
    sheet = read("b.csv", "Name,PC,Secret crush\nAnn,yes,Bo\nBo,yes,\n").campaign
    assert sheet.loves("Ann") == ("Bo",) and not lovegraph.players_view(sheet).loves("Ann")


def test_a_word_may_have_accents_or_be_a_sheets_title_and_a_column_may_stay_text(cli):
    options = {"words": {"Déteste": "foe"}, "columns": {"Loves": "extra"}}
    found = read("a.csv", "Nom,Déteste,Loves\nAnn,Bo,Bo\nBo,,\n", **options)
    assert relations(found.campaign) == ["Ann foe Bo"] and not (found.remarks or found.notes)
    Path("a.xlsx").write_bytes(workbook(Loves=[["From", "To"], ["Ann", "Bo"]]))
    assert relations(read("a.xlsx", None).campaign) == ["Ann love Bo"]


@pytest.mark.parametrize("word", ["LIVES_IN", "works at", "Member of", "owns"])
def test_a_word_that_may_lead_to_a_place_is_asked_about(cli, word):
    rows = "From,To,Type\nAnn,Bo,loves\nAnn,Cy,hates\nCy,Bo,loves\n"
    with pytest.raises(lovegraph.DoubtError, match="Saltmarsh") as doubt:
        read("a.csv", f"{rows}Ann,Saltmarsh,{word}\n")
    without, among = (read("a.csv", None, **way.cure).campaign for way in doubt.value.ways)
    assert list(without) == ["Ann", "Bo", "Cy"] and relations(without) == THREE
    assert list(among) == ["Ann", "Bo", "Cy", "Saltmarsh"]
    assert len(read("a.csv", f"{rows}Bo,Cy,{word}\n").campaign.ties) == 1


def test_a_status_is_the_word_where_there_is_no_other(cli):
    rows = "From,To,Status\nAnn,Bo,Shipmates\nCy,Bo,At odds\n"
    campaign = read("a.csv", rows).campaign
    assert [tie.label for tie in campaign.ties] == ["Shipmates", "At odds"]
    assert read("a.csv", None, columns={"Status": "type"}).campaign.ties == campaign.ties


def test_a_column_of_a_few_ids_is_no_category(cli):
    young = "".join(f"p{n},{name},p1\n" for n, name in enumerate(["Bo", "Cy", "Di", "Ed"], 2))
    campaign = read("a.csv", f"id,name,far\np1,Ann,\n{young}").campaign
    assert relations(campaign) == [f"Ann is far to {name}" for name in ("Bo", "Cy", "Di", "Ed")]


def test_at_a_terminal_a_second_choice_of_names_takes_back_the_first(cli):
    Path("a.csv").write_text("Name,Stage\nAnn,Lark\nBo,Wren\n")
    words = ["-m", "lovegraph", "import", "a.csv", "--column", "Name=name"]
    child = pexpect.spawn(sys.executable, words, encoding="utf-8")
    for said in ("--column Stage=name", ""):
        child.expect("Enter brings")
        child.sendline(said)
    child.expect(pexpect.EOF)
    assert list(lovegraph.load(cli.file)) == ["Lark", "Wren"]
