import doctest
import re

import pytest

from scripts import manual, transcripts


@pytest.mark.parametrize("path", transcripts.PAGES, ids=lambda path: path.name)
@pytest.mark.slow
def test_examples_run_as_shown_and_links_lead_somewhere(cli, path):
    text = path.read_text("utf-8")
    assert transcripts.replayed(text) == text, "Run `make docs`."
    python = "\n".join(re.findall(r"^```pycon\n(.*?)^```", text, re.M | re.S))
    examples = doctest.DocTestParser().get_doctest(python, {}, path.name, None, 0)
    report = []
    assert not doctest.DocTestRunner().run(examples, out=report.append).failed, "".join(report)
    for link in re.findall(r"\]\(([^):#]+)[^):]*\)", text):
        assert (path.parent / link).exists()


def test_generated_pages_are_current():
    for path, text in manual.pages().items():
        assert path.read_text("utf-8") == text, "Run `make docs`."
