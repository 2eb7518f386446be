"""Each renderer of a report says when it cuts a list, and keeps users' text as text."""

import pytest

from lovegraph.cli.reports import print_report
from lovegraph.page.reports import MOST_SENT, for_the_page
from lovegraph.text.report import Command, Line, Report, naming, part

NAMES = [f"P{n}" for n in range(300)]


@pytest.mark.parametrize("layout", ["prose", "list", "steps", "rows", "inline"])
def test_a_list_that_is_cut_says_so(cli, capsys, layout):
    report = Report("", [part("who", NAMES, layout, most=5, total=1005)])
    print_report(report)
    printed = capsys.readouterr().out
    assert "P4" in printed and "P5" not in printed
    assert "1,000 more" in printed and "--all" in printed
    (sent,) = for_the_page(report, {})["parts"]
    assert (sent["shown"], len(sent["cards"]), sent["count"]) == (5, MOST_SENT, 1005)
    assert report.to_markdown().endswith("P299\n\nAnd 705 more.\n")


def test_one_more_is_shown_and_not_counted(cli, capsys):
    print_report(Report("", [part("", NAMES[:3], "list", most=2)]))
    assert capsys.readouterr().out == "  - P0\n  - P1\n  - P2\n"


def test_names_that_a_line_leaves_out_can_be_had(cli, capsys):
    report = Report("", [part("", [naming("With ", NAMES[:4], ".", most=1)])])
    print_report(report)
    assert capsys.readouterr().out == "With P0 and 3 more.\n--all gives the rest.\n"
    (card,) = for_the_page(report, {})["parts"][0]["cards"]
    assert card["whole"] == report.to_markdown().strip() == "With P0, P1, P2 and P3."


def test_a_line_names_only_whom_its_writer_says():
    line = Line("Will will not forgive May.", who=["May"])
    assert for_the_page(Report("", [part("", [line])]), {})["parts"][0]["cards"][0]["who"] == [
        "May"
    ]


def test_markdown_has_tables_and_commands_and_no_markup_of_a_users():
    table = part("", [Line("A|B", cells=["*1*"])], columns=("name", "loves"))
    commands = [
        Command(("romance start", "A B", "C"), {"for_fault": ["x"]}),
        Command(("undo",), only="page"),
    ]
    assert Report(
        "T", [table, part("", [Line("Go", commands=commands)], "list")]
    ).to_markdown() == (
        "# T\n\n| name | loves |\n| - | - |\n| A\\|B | \\*1\\* |\n\n"
        "- Go\\\n  `lovegraph romance start 'A B' C --for-fault x`\n"
    )
