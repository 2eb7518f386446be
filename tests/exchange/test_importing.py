import io
import json
import re
import tracemalloc
import zipfile
from pathlib import Path

import networkx as nx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lovegraph
from lovegraph.engine.progress import watching
from lovegraph.text.decoding import decode

CAST = """\
Name,Love,Foe,Influence,House,Notes
Zoë,Renée,Doug,11,Dockers,"Tall, and “proud”"
Renée,Zoë,,9,Dockers,
Doug,Renée,Zoë,,Watch,Jealous
"""


def imported(cli, *options, **files):
    for name, data in files.items():
        Path(name.replace("_", ".")).write_bytes(data if isinstance(data, bytes) else data.encode())
    told = cli.json("import", *(name.replace("_", ".") for name in files), *options)
    return lovegraph.load(cli.file), told


def reasons(told):
    return [(each["where"], each["fate"], each["reason"]) for each in told["remarks"]]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def separated(mark):
    return re.sub(",(?! )", mark, CAST)


FORMS = {
    "clean": CAST,
    "semicolons": separated(";"),
    "tabs": separated("\t"),
    "pipes": separated("|"),
    "separator hint": "sep=;\n" + separated(";"),
    "byte-order mark": CAST.encode("utf-8-sig"),
    "windows": CAST.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": CAST.replace("\n", "\r"),
    "unicode text": separated("\t").encode("utf-16"),
    "header case": CAST.replace("Name,Love,Foe,Influence", "NAME:,loves,Enemies,INFLUENCE (3-18)"),
    "blank rows": "\n,,,\n" + CAST.replace("\n", "\n\n,,,,,\n\n"),
    "title": "Our cast, autumn; draft\nName\n\n" + CAST,
    "spaces": separated(" , ").replace("\n", " \n ").replace("11", "\xa011.0"),
    "sum": CAST + "Total,,,20\n",
    "fenced": f"```csv\n{CAST}```\n",
    "scientific": CAST.replace("11", "1.10E+01"),
    "padding": CAST.replace("\n", ",,\n"),
    "header again": CAST.replace("Doug,R", CAST.splitlines()[0] + "\nDoug,R"),
    "placeholders": CAST.replace("Zoë,,9", "ZOË,none,9").replace("Zoë,,W", "Zoë,N/A,W"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_cast_sheet_as_people_save_it(cli, form):
    campaign, told = imported(cli, "--public-notes", cast_csv=FORMS[form])
    assert cli.data()["character"] == [
        {"name": "Zoë", "love": "Renée", "foe": "Doug", "influence": 11}
        | {"faction": "Dockers", "notes": "Tall, and “proud”"},
        {"name": "Renée", "love": "Zoë", "influence": 9, "faction": "Dockers"},
        {"name": "Doug", "love": "Renée", "foe": "Zoë", "faction": "Watch", "notes": "Jealous"},
    ]
    assert lovegraph.check(campaign, ["Zoe", "Renee"]).outcome == "tragic"
    assert any("give its encoding" in note for note in told["notes"]) == (form == "windows")


@given(st.lists(st.text(st.characters(categories=["L", "P"]), min_size=1, max_size=8), min_size=1))
def test_utf8_is_never_taken_for_anything_else(names):
    text = "name\n" + "\n".join(names)
    assert decode(text.encode(), "")[0] == text


def test_another_encoding_and_other_headers_are_named_by_option(cli):
    Path("cast.csv").write_bytes("Имя;Любит;Рост\nАнна;Борис;1\nБорис;;2\n".encode("cp1251"))
    assert "--column" in cli.refused("import", "cast.csv")
    assert "no encoding" in cli.refused("import", "cast.csv", "--encoding", "runes")
    options = ["--encoding", "Windows-1251", "--column", "имя=name", "--as", "любит=love"]
    assert "No column is called" in cli.refused("import", "cast.csv", *options, "--column", "q=id")
    cli("import", "cast.csv", *options, "--column", "Рост=ignore")
    assert cli.data()["character"] == [{"name": "Анна", "love": "Борис"}, {"name": "Борис"}]


def test_cells_with_several_people_a_players_name_and_values_that_fit_no_key(cli):
    sheet = 'name,loves,player,influence,height,aka\nAnn,"Bo, Cy and Di",Sam,high,30,Bo|Nan\n'
    sheet += "Bo,Nan;Cy,NPC\nCy\n"
    campaign, told = imported(cli, cast_csv=sheet)
    assert (campaign["Ann"].love, campaign["Bo"].love) == (("Bo", "Cy", "Di"), ("Ann", "Cy"))
    assert (campaign["Ann"].player, campaign["Bo"].player) == (True, False)
    assert campaign["Ann"].extra == {"height": "30", "player": "Sam", "influence": "high"}
    assert [reason for _, _, reason in reasons(told)] == [
        "not a value for its key, so kept as extra",
        "an alias that is in use",
        "named in a relation, with no row of their own",
    ]


def test_a_typo_makes_no_character_unless_asked(cli):
    sheet = "name,love,foe\nJenny,Guard 2\nBob Tanner,Jeny\nGuard 1,,Bob\n"
    campaign, told = imported(cli, cast_csv=sheet)
    assert list(campaign.characters) == ["Jenny", "Bob Tanner", "Guard 1", "Guard 2"]
    assert [each["detail"] for each in told["remarks"] if each["fate"] == "skipped"] == [
        'Nobody is "Jeny". Did you mean "Jenny"?',
    ]
    assert campaign["Guard 1"].foe == ("Bob Tanner",)
    assert "Jeny" in imported(cli, "--new", cast_csv=sheet)[0].characters


def test_two_spellings_of_what_may_be_one_name_are_pointed_out(cli):
    _, told = imported(cli, e_csv="from,to,type\nZoë,Bo,loves\nBo.,Zoe,loves\n")
    assert [warning[:15] for warning in told["warnings"]] == ['"Zoe" and "Zoë"']


def test_every_row_of_an_edge_list_is_accounted_for(cli):
    nodes = "id,name,bio\n1,Ann,Eldest\n2,Bo,\n3,Cy,\n4,Ann,Her aunt\n5,,\n"
    edges = (
        "source,target,type\n1,2,+\n1,2,+\n2,2,-\n3,9,-\n3,,-\n1,3,-\n2,3,wife\n4,3,Married_To\n"
    )
    edges += "2,1,+\n4,1,aunt\n4,2,saw\n"
    options = ["--as", "+=love", "--as=-=foe", "--as", "saw=skip"]
    campaign, told = imported(cli, *options, edges_csv=edges, nodes_csv=nodes)
    assert [(each["file"], each["rows"]) for each in told["read"]] == [
        ("edges.csv", 11),
        ("nodes.csv", 5),
    ]
    assert told["relations"] == {"taken": 3, "merged": 1, "tie": 3, "skipped": 4}
    assert sorted(reasons(told)) == [
        ("row 10", "tie", "a union holds the love slot"),
        ("row 12", "skipped", "its word is to be skipped"),
        ("row 3", "merged", "a repeat"),
        ("row 4", "skipped", "a self-loop"),
        ("row 5", "skipped", "a missing end"),
        ("row 5", "taken", "two with one name, kept apart"),
        ("row 6", "skipped", "a missing end"),
        ("row 6", "skipped", "no usable name"),
        ("row 9", "tie", "a second union for one person"),
    ]
    assert told["words"][:2] == [
        {"word": "-", "kind": "foe", "count": 4},
        {"word": "+", "kind": "love", "count": 3},
    ]
    assert (campaign["Ann"].love, campaign["Ann"].foe) == (("Bo",), ("Cy",))
    assert (campaign["Ann (2)"].referee_notes, campaign.united_with("Bo")) == (
        "Her aunt",
        ("Bo", "Cy"),
    )
    assert imported(cli, *options, edges_csv=edges, nodes_csv=nodes)[1]["step"] is None


def test_kumus_workbook(cli):
    elements = [["Label", "Type", "Description"], ["Ann", "Person", "Eldest"], ["+Bo"], [], []]
    connections = [
        ["From", "To", "Type", "Direction", "Label", "Strength"],
        ["Ann", "+Bo|Cy", "Crush|Rival", "directed"],
        ["Cy", "Di", "Personal", "undirected", "loves", 2.0],
        ["Di", 7.0, "Family", "mutual", "cousin"],
    ]
    book = workbook(
        Map=elements + connections, Sums=[[1, 2]], **{"Old (ignore)": [["Label"], ["X"]]}
    )
    campaign, told = imported(cli, kumu_xlsx=book)
    assert list(campaign.characters) == ["Ann", "+Bo", "Cy", "Di", "7"]
    assert campaign["Ann"].love == campaign["Ann"].foe == ("+Bo", "Cy")
    assert (campaign["Cy"].love, campaign["Di"].love) == (("Di",), ("Cy",))
    assert [str(tie) for tie in campaign.ties] == ["Di and 7: cousin"]
    assert told["read"][1]["columns"]["Strength"] == "ignore"
    assert sum("is left out" in note for note in told["notes"]) == 2


def test_gephis_type_is_a_direction(cli):
    edges = (
        "Source,Target,Type,Id,Label,Weight\n0,1,Undirected,0,love,1\n2,0,Directed,1,hated by,1\n"
    )
    campaign, _ = imported(
        cli, e_csv=edges + "2,1,Directed,2,,1\n", n_csv="Id,Label\n0,Ann\n1,Bo\n2,Cy\n"
    )
    assert (campaign["Ann"].love, campaign["Bo"].love) == (("Bo",), ("Ann",))
    assert (campaign["Ann"].foe, campaign.ties[0].label) == (("Cy",), "")


@pytest.mark.parametrize("kind", ["graphml", "gexf"])
def test_graphs_that_networkx_wrote(cli, kind):
    graph = nx.MultiGraph(
        [("Ann", "Bo", {"relation": "loves"}), ("Ann", "Bo", {"relation": "owes"})]
    )
    graph.nodes["Ann"].update(influence=12, faction="Guild", player=True)
    getattr(nx, f"write_{kind}")(graph, file := f"in.{kind}")
    cli("import", file)
    assert cli.data()["character"] == [
        {"name": "Ann", "love": "Bo", "player": True, "influence": 12, "faction": "Guild"},
        {"name": "Bo", "love": "Ann"},
    ]
    assert cli.data()["tie"] == [{"from": "Ann", "to": "Bo", "label": "owes", "mutual": True}]


def test_gexf_with_mixed_edges_keeps_its_shape_on_the_page(cli):
    place = '<node id="{}" label="{}"><viz:position x="{}" y="{}"/></node>'.format
    text = f"""<gexf xmlns="http://gexf.net/1.3" xmlns:viz="http://gexf.net/1.3/viz">
    <graph defaultedgetype="directed"><nodes>{place(0, "Ann", 0, 1)}{place(1, "Bo", 0, -1)}</nodes>
    <edges><edge source="0" target="1" kind="hates"/>
    <edge source="0" target="1" type="undirected" label="love"/></edges></graph></gexf>"""
    campaign, _ = imported(cli, in_gexf=text)
    assert (campaign["Bo"].love, campaign["Bo"].foe, campaign["Ann"].foe) == (("Ann",), (), ("Bo",))
    cli("web")
    places = json.loads(Path("campaign.lovegraph/places.json").read_text())["places"]
    assert places == {"Ann": [0, 0], "Bo": [0, 340]}


def test_graphml_from_yed(cli):
    node = '<node id="{}"><data key="g"><y:ShapeNode><y:NodeLabel>{}</y:NodeLabel></y:ShapeNode>'
    node += "</data></node>"
    text = f"""<graphml xmlns:y="urn:y"><key id="g" for="node" yfiles.type="nodegraphics"/>
    <graph edgedefault="directed">{node.format("n0", "Ann")}{node.format("n1", "Bo")}
    <edge source="n0" target="n1"><data key="e"><y:Edge><y:Arrows source="standard" target="none"/>
    <y:EdgeLabel>loves</y:EdgeLabel></y:Edge></data></edge></graph></graphml>"""
    imported(cli, in_graphml=text)
    assert cli.data()["character"] == [{"name": "Ann"}, {"name": "Bo", "love": "Ann"}]


def test_a_canvas_from_obsidian(cli):
    def node(ident, kind, x, **more):
        return {"id": ident, "type": kind, "x": x, "y": 0, "width": 200, "height": 60, **more}

    nodes = [
        node("g", "group", -50, label="Guild", width=600),
        node("a", "text", 0, text="## [[People/Ann Lee|Ann]]\nKeeps the *books*."),
        node("b", "file", 300, file="People/Bo.md"),
        node("c", "text", 900, text="**[[Cy]]**"),
        node("d", "text", 1200, text="Remember to ask who saw the boat leave"),
    ]
    edges = [
        {"fromNode": "a", "toNode": "b", "label": "Loves", "fromEnd": "arrow"},
        {"fromNode": "a", "toNode": "c", "label": "hates", "fromEnd": "arrow", "toEnd": "none"},
        {"fromNode": "c", "toNode": "g", "label": "hates"},
    ]
    _, told = imported(cli, in_canvas=json.dumps({"nodes": nodes, "edges": edges}))
    assert cli.data()["character"] == [
        {
            "name": "Ann Lee",
            "love": "Bo",
            "faction": "Guild",
            "referee_notes": "Keeps the *books*.",
        },
        {"name": "Bo", "love": "Ann Lee", "faction": "Guild"},
        {"name": "Cy", "foe": "Ann Lee"},
    ]
    assert "a group" in told["remarks"][0]["reason"] and "Remember" in told["notes"][0]


def test_a_merge_keeps_what_was_played_and_can_be_undone(harbour):
    before = harbour.file.read_bytes()
    Path("more.csv").write_text(
        "name,love,influence,location\nrobert,Eve,14,Quay\nEve,,,\nBenny,,,\n"
    )
    assert "Dry run" in harbour("import", "more.csv", "--dry-run").text
    assert harbour.file.read_bytes() == before
    told = harbour("import", "more.csv", "--secret").text
    assert "--replace" in told
    assert (
        harbour.sheet("Bob").items()
        >= {"love": ["Jenny", "Eve"], "influence": 10, "location": "Quay"}.items()
    )
    assert harbour.sheet("Benny (2)")["secret"] is True
    assert "# since the storm" in harbour.file.read_text()
    assert "Nothing changed" in harbour("import", "more.csv").text
    harbour("import", "more.csv", "--replace")
    assert harbour.sheet("Bob").items() >= {"love": "Eve", "influence": 14}.items()
    harbour("undo")
    harbour("undo")
    assert harbour.file.read_bytes() == before


def test_a_marriage_to_the_dead_is_a_dissolved_union(cli):
    campaign, _ = imported(cli, c_csv="name,spouse,love,dead\nAnn,Bo,Cy,no\nBo,Ann,,yes\nCy,,,\n")
    assert ([bond.stage for bond in campaign.bonds], campaign["Ann"].love) == (
        ["dissolved"],
        ("Cy",),
    )


def test_a_spouses_other_love_is_as_secret_as_any_love(cli):
    sheet = "name,spouse,love,pc\nAnn,Bo,Cy,no\nBo,Ann,Cy,yes\nCy,,,\n"
    campaign, _ = imported(cli, c_csv=sheet)
    assert len(campaign.ties) == 2
    assert [*map(str, lovegraph.players_view(campaign).ties)] == ["Bo is attracted to Cy"]


def test_couples_are_romances_in_the_kiss_edition(cli):
    sheet = "name,Married to,Romance with,Walks with,Status\nAnn,Bo,,,Alive\nCy,Ann,Di,Ed,DEAD\n"
    edges = "from,to,type,passion\nDi,Ed,affair,2\nBo,Di,wife,\n"
    options = ["--edition", "kiss", "--column", "Walks with=relation", "--new"]
    campaign, _ = imported(cli, *options, c_csv=sheet, e_csv=edges)
    assert [(r.title, r.union, r.passion) for r in campaign.romances] == [
        ("Ann/Bo", True, 0),
        ("Cy/Ann", True, 0),
        ("Cy/Di", False, 0),
        ("Di/Ed", False, 2),
    ]
    assert [*map(str, campaign.ties)] == ["Bo and Di: wife", "Cy → Ed: Walks with"]
    assert (campaign.bonds, campaign.living(["Ann", "Cy"])) == ((), ["Ann"])
    assert imported(cli, *options, c_csv=sheet, e_csv=edges)[1]["step"] is None


def test_replace_tells_each_value_that_it_overrules(harbour):
    _, told = imported(harbour, "--replace", c_csv="name,influence,love\nBob,14,Doug\n")
    assert [each["detail"] for each in told["remarks"] if each["subject"] == "value"] == [
        'Bob\'s influence, "10" → "14"',
        'Bob\'s love, "Jenny" → "Doug"',
    ]
    assert "replaces 2 values" in harbour("log").text


def test_a_name_with_a_remark_after_it_is_no_new_character(cli):
    campaign, told = imported(cli, c_csv="name,love\nAnn,Bo (secret)\nBo,\n")
    assert list(campaign.characters) == ["Ann", "Bo"]
    assert 'Did you mean "Bo"?' in told["remarks"][0]["detail"]


def packed(**parts):
    """A workbook with some of its parts replaced."""
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook())) as old,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, parts.get(Path(name).stem, old.read(name)))
    return saved.getvalue()


LAUGHS = '<!DOCTYPE x [<!ENTITY a0 "ha">' + "".join(
    f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(9)
)
REFUSALS = [
    ("x.graphml", lambda: f"{LAUGHS}]><graphml>&a9;</graphml>", "entities"),
    ("x.gexf", lambda: '<!DOCTYPE x [<!ENTITY e SYSTEM "x.gexf">]><gexf>&e;</gexf>', "entities"),
    ("x.gexf", lambda: "<gexf>" * 100_000, "nested past the limit"),
    ("x.gexf", lambda: "<graphml/>", "has no <gexf>"),
    ("x.graphml", lambda: "<graphml>", "not valid XML"),
    ("x.json", lambda: "[" * 100_000, "nested past the limit"),
    ("x.json", lambda: '{"extra":' * 200 + "1" + "}" * 200, "nested past the limit"),
    ("x.json", lambda: '{"things": []}', "not JSON that"),
    ("x.canvas", lambda: '{"nodes": [1]}', "not a canvas"),
    ("x.canvas", lambda: '{"nodes": [{"text": "\\ud800"}]}', "half of a Unicode"),
    ("x.xlsx", lambda: packed(sheet1=b" " * 70_000_000), "unpacks past the limit"),
    ("x.xlsx", lambda: packed(sheet1=f"{LAUGHS}]><worksheet>&a9;</worksheet>"), "not a workbook"),
    ("x.xlsx", lambda: CAST, "not a workbook"),
    ("x.csv", lambda: "name\n" + "a" * 17_000_000, "limit of 16 MB"),
    ("x.csv", lambda: "", "is empty"),
    ("x.csv", lambda: "name\n", "Nobody was found"),
    ("x.csv", lambda: "Tall,Old\n170,30\n", "looks like names"),
    ("x.csv", lambda: 'name,notes\nAnn,"tall\nBo,short\n', "row 2 opens a quote"),
    ("x.csv", lambda: "name,notes,love\nAnn,tall, proud,Bo\n", "row 2 has more cells"),
    ("x.csv", lambda: "id,name\n1,Ann\n1,Bo\n", "given to both"),
    ("x.md", lambda: "# Ann", "no Mermaid flowchart"),
    ("x.mmd", lambda: "graph TD\na[Ann (old)] --> ", "not of a Mermaid"),
    ("x.xls", lambda: CAST, ".xlsx"),
]


@pytest.mark.parametrize(("file", "make", "cause"), REFUSALS, ids=[each[2] for each in REFUSALS])
def test_bad_files_are_refused_with_their_cause_in_little_memory(cli, file, make, cause):
    data = make()
    Path(file).write_bytes(data if isinstance(data, bytes) else data.encode())
    assert cause in cli.refused("import", file)
    tracemalloc.start()
    with pytest.raises(lovegraph.LovegraphError):
        lovegraph.import_files(lovegraph.Campaign(), file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40_000_000


def test_a_long_import_reports_its_progress(cli):
    Path("x.csv").write_text("from,to\n" + "".join(f"P{n},Q{n}\n" for n in range(1000)))
    seen = []
    with watching(lambda *state: seen.append(state)):
        lovegraph.import_files(lovegraph.Campaign(), "x.csv")
    assert ("Reading relations", 500, 1000) in seen


def test_files_whose_names_differ_only_in_brackets_keep_their_ids_apart(cli):
    for number, (lover, loved) in enumerate([("Ann", "Bo"), ("Cy", "Di")], 1):
        Path(f"cast ({number}).csv").write_text(f"id,name,love\n1,{lover},2\n2,{loved},\n")
    cli("import", "cast (1).csv", "cast (2).csv")
    assert (cli.sheet("Ann")["love"], cli.sheet("Cy")["love"]) == ("Bo", "Di")


def test_too_many_names_are_refused_before_any_is_made(cli, monkeypatch):
    monkeypatch.setattr(lovegraph.limits, "CHARACTERS", 3)
    monkeypatch.setattr("lovegraph.exchange.people.People.read", None)
    monkeypatch.setattr("lovegraph.actions.set_keys.arrive", None)
    Path("x.csv").write_text("name\nAnn\nBo\nCy\nDi\n")
    assert "limit of 3" in cli.refused("import", "x.csv")
    with pytest.raises(lovegraph.InputError, match="limit of 3"):
        lovegraph.add_characters(lovegraph.Campaign(), ["Ann", "Bo", "Cy", "Di"])


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
def test_an_open_import_leaves_no_player_mistaken(cli, edition):
    cli("init", "--edition", edition)
    cli("add", "Old", "Elder", "--player")
    sheet = "name,pc,love,foe,spouse,focus\nOld,yes,Di\nElder,yes,,,Ed\nAnn,yes,Bo,Cy,,2\n"
    campaign, _ = imported(cli, c_csv=sheet + "Bo,yes,Ann\nCy,yes,,,Di\nDi,yes\nEd,yes\n")
    view = lovegraph.players_view(campaign)
    assert not campaign.beliefs and view.loves("Ann") == ("Bo",) and view["Ann"].focus == 2


def test_a_sheets_notes_are_the_referees_unless_they_are_made_public(cli):
    Path("c.csv").write_text("Name,Notes\nAnn,Poisoned the well\n")
    ways = [{}, {"public_notes": True}, {"columns": {"Notes": "notes"}}]
    read = (lovegraph.import_files(lovegraph.Campaign(), "c.csv", **way).campaign for way in ways)
    assert [bool(each["Ann"].notes) for each in read] == [False, True, True]


def test_to_hide_a_feeling_replaces_nothing(cli):
    _, told = imported(cli, c_csv="Name,PC,Secret crush\nAnn,yes,Bo\nBo,yes,\n")
    assert told["events"][0]["text"] == "The import of c.csv adds 2 characters and 1 love."


def test_only_a_likely_slip_is_taken_for_a_twin(cli):
    _, told = imported(cli, c_csv="Name\nBain\nBalin\nOrla\nOrlla\n")
    assert [warning[:18] for warning in told["warnings"]] == ['"Orlla" and "Orla"']
