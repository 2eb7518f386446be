"""Grids, charts and cells as people really make them."""

import json
from pathlib import Path

import networkx as nx
import openpyxl
import pytest

import lovegraph
from tests.casts import toml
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
    for text, cause in (("digraph {\na -> }", "not valid DOT"), ("graph " + "{" * 99, "limit")):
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
