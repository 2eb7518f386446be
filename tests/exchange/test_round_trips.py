import csv
import io
import json
import math
import re
from datetime import date
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import networkx as nx
import openpyxl
import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph.model.document.reading import from_data
from tests import casts

FORMATS = ["csv", "tsv", "xlsx", "graphml", "gexf", "canvas", "json"]
NAMES = [
    *casts.AWKWARD,
    "A|B",
    "'=1",
    "-",
    "12",
    "**Di** #1 [[x]]",
    "C:\\new_",
    "two\nlines",
    "Name",
]
LABELS = [
    "",
    "cousin",
    "rival",
    "tie",
    "a|b",
    "union: x",
    "=1+1",
    "directed",
    "loves, hates",
    "<&>",
]


def varied(random):
    """A random cast under awkward names, with ties and whole sheets."""
    make = random.choice([casts.random_cast, casts.random_cast, casts.random_kiss_cast])
    text = json.dumps(make(random))
    for plain, name in zip(casts.NAMES, random.sample(NAMES, 4), strict=False):
        text = text.replace(f'"{plain}"', json.dumps(name))
    data = json.loads(text)
    names = [sheet["name"] for sheet in data["character"]]
    keys = {
        "notes": "Line one, *two*\n\n# three & <four> \\",
        "referee_notes": "@home",
        "faction": "Dockers; East",
        "loyalties": {"Guild": 2, "The Sea": 1},
        "assets": ["Net", {"name": "Seat, high", "tier": 2}],
        "faults": ["proud", "vain"],
        "challenges": ["a duel, at dawn"],
        "secret": random.choice([True, False, ["love", "foe"], []]),
        "extra": {"born": date(1590, 1, 2), "odd": {"$toml": [math.inf, "x"]}},
    }
    for sheet in data["character"]:
        sheet |= {key: value for key, value in keys.items() if random.random() < 0.2}
    ends = {tuple(sorted(random.sample(names, 2))) for _ in range(3)}
    data["tie"] = [
        {"from": one, "to": other, "label": label, "mutual": random.random() < 0.5}
        | {"secret": random.random() < 0.3, "notes": random.choice(["", "Old news."])}
        for one, other in sorted(ends)
        for label in random.sample(LABELS, 2)
    ]
    return from_data(data)


RELEASED = Path(__file__).parent.parent / "promises" / "exports"


def essence(campaign):
    sheets = campaign.characters.values()
    return {
        "sheets": [{**vars(c), "love": 0, "origin": 0, "written_love": 0} for c in sheets],
        "loves": {c.name: set(campaign.loves(c.name)) for c in sheets},
        "bonds": campaign.bonds,
        "ties": campaign.ties,
        "romances": campaign.romances,
    }


def written(campaign, path):
    for file, data in lovegraph.export_files(campaign, path).items():
        file.write_bytes(data)
    return path


@pytest.mark.parametrize("extension", FORMATS)
@settings(max_examples=25)
@given(random=casts.randoms)
@pytest.mark.slow
def test_a_campaign_comes_back_and_a_second_import_changes_nothing(
    tmp_path_factory, extension, random
):
    campaign = varied(random)
    path = written(campaign, tmp_path_factory.mktemp("trip") / f"out.{extension}")
    back = lovegraph.import_files(lovegraph.Campaign(), path)
    assert essence(back.campaign) == essence(campaign)
    assert not back.relations["skipped"]
    for there in (campaign, back.campaign):
        assert lovegraph.import_files(there, path).campaign == there
        assert essence(lovegraph.import_files(there, path, replace=True).campaign) == essence(there)


@pytest.mark.parametrize("seed", range(8))
def test_json_brings_a_campaign_back_whole_through_the_commands(cli, seed):
    campaign = varied(Random(seed))
    written(campaign, Path("first.json"))
    cli("import", "first.json")
    assert lovegraph.load(cli.file) == campaign
    cli("export", "-o", "second.json")
    assert Path("second.json").read_bytes() == Path("first.json").read_bytes()
    assert "Nothing changed" in cli("import", "second.json").text


@pytest.mark.parametrize("read", [nx.read_graphml, nx.read_gexf])
def test_networkx_reads_our_graphs_with_their_parallel_edges(harbour, read):
    harbour("rename", "Doug", name := 'Sam "the Eel" <O\'Hara> & [Co]')
    harbour("export", "-o", file := f"out.{read.__name__[5:]}")
    graph = read(file)
    assert read is nx.read_gexf or all(re.fullmatch(r"[\w.:-]+", ident) for ident in graph)
    graph = nx.relabel_nodes(graph, dict(graph.nodes(data="label")))
    assert list(graph) == ["Bob", "Jenny", name]
    assert graph.nodes["Bob"]["influence"] == 10
    assert graph.nodes["Bob"]["player"] is True
    assert [edge["label"] for edge in graph["Bob"]["Jenny"].values()] == [
        "love",
        "deep bond: Benny",
    ]
    assert [edge["label"] for edge in graph[name]["Jenny"].values()] == ["love", "cousin"]


def test_the_tables_have_the_columns_of_both_kumu_and_gephi(harbour):
    assert harbour.json("export", "-o", "out.csv")["files"] == ["out.csv", "out-characters.csv"]
    edges, nodes = (Path(f).read_text("utf-8-sig") for f in ("out.csv", "out-characters.csv"))
    assert edges.startswith("From,To,Source,Target,Type,Direction,Label,Kind,Id\n")
    assert "Doug,Jenny,Doug,Jenny,love,directed,love,love,c" in edges
    assert "Doug,Jenny,Doug,Jenny,cousin,undirected,cousin,cousin,c" in edges
    assert nodes.startswith("Label,Id,")


def test_gephi_and_yed_get_what_they_need(harbour):
    for name in ("out.gexf", "out.graphml"):
        harbour("export", "-o", name)
    gexf, graphml = (ElementTree.parse(name) for name in ("out.gexf", "out.graphml"))
    assert {edge.get("type") for edge in gexf.iterfind(".//{*}edge")} == {"directed"}
    assert nx.read_gexf("out.gexf").has_edge("Jenny", "Doug")
    assert [x.text for x in graphml.iterfind(".//{*}NodeLabel")] == ["Bob", "Jenny", "Doug"]
    assert len(graphml.findall(".//{*}ShapeNode/{*}Geometry")) == 3
    parallel = graphml.iterfind(".//{*}edge[@source='Bob'][@target='Jenny']")
    assert [edge.get("label") for edge in parallel] == ["love", "deep bond: Benny"]


@pytest.mark.parametrize("file", sorted(RELEASED.glob("old.*")), ids=lambda file: file.suffix)
def test_what_an_earlier_release_exported_still_imports(file):
    campaign = lovegraph.load(RELEASED.parent / "format-1" / "embrace.toml")
    back = lovegraph.import_files(lovegraph.Campaign(), [file]).campaign
    assert essence(back) == essence(campaign)


def test_a_formula_stays_text_in_a_spreadsheet(harbour):
    harbour("rename", "Doug", "=SUM(A1)")
    harbour("export", "-o", "out.csv")
    harbour("export", "-o", "out.xlsx")
    rows = list(csv.reader(io.StringIO(Path("out-characters.csv").read_text("utf-8-sig"))))
    assert rows[3][0] == "'=SUM(A1)"
    cell = openpyxl.load_workbook("out.xlsx")["Elements"]["A4"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == ("=SUM(A1)", "s", True)


def test_mermaid_holds_no_mark_of_the_users_own():
    campaign = casts.cast(**{name: {"faction": name} for name in NAMES})
    (text,) = (data.decode() for data in lovegraph.export_files(campaign, "x.mmd").values())
    labels = re.findall(r'^ +n\d+\["((?:[\w ]|#\d+;)+)"\]$', text, re.M)
    assert [re.sub(r"#(\d+);", lambda m: chr(int(m[1])), label) for label in labels] == NAMES


def test_mermaid_draws_every_edge(harbour):
    harbour("export", "-o", "web.md")
    text = Path("web.md").read_text()
    assert text.startswith("```mermaid\nflowchart LR\n")
    assert 'n2 -->|"love"| n1' in text
    assert 'n2 -.-|"cousin"| n1' in text
    assert text.count("|") == 2 * 7


@pytest.mark.parametrize("extension", [*FORMATS, "mmd"])
def test_a_players_export_is_the_same_whatever_the_secrets(cli, extension):
    outputs = []
    for folder, secrets in enumerate([{}, {"Spy": {"secret": True, "love": "Ann"}}]):
        Path(str(folder)).mkdir()
        ann = {"love": "Bob", "foe": list(secrets), "referee_notes": str(folder)}
        Path(f"{folder}/c.toml").write_text(casts.toml(Ann=ann, **secrets, Bob={}))
        told = cli.json(
            "export", "--players", "-c", f"{folder}/c.toml", "-o", f"{folder}/x.{extension}"
        )
        outputs.append([Path(file).read_bytes() for file in told["files"]])
    assert outputs[0] == outputs[1]


def test_an_export_overwrites_nothing_of_value(harbour):
    Path("out-characters.csv").write_text("mine")
    assert "--force" in harbour.refused("export", "-o", "out.csv")
    assert ".graphml" in harbour.refused("export", "-o", "campaign.toml")
    harbour("hide", "Doug")
    harbour("export", "-o", "theirs.json", "--players")
    assert "players' file" in harbour.refused("export", "-o", "theirs.json")


def test_an_export_says_what_its_format_cannot_keep(harbour):
    harbour("embrace", "Bob", "Jenny", "--passed")
    assert "open tragedies" in harbour("export", "-o", "out.gexf").err
    assert not harbour("export", "-o", "out.json").err
