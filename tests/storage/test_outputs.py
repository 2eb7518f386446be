import errno
import os
from itertools import count
from pathlib import Path

import pytest


def test_a_page_may_replace_a_page_but_nothing_else(harbour):
    harbour("web")
    harbour("web")
    Path("mine.html").write_text("my own page")
    assert "--force" in harbour.refused("web", "-o", "mine.html")
    harbour("web", "-o", "mine.html", "--force")
    assert "Harbour Lights" in Path("mine.html").read_text()


def test_not_even_force_overwrites_the_campaign_or_its_history(harbour):
    Path("link.html").symlink_to("campaign.toml")
    for target in ("campaign.toml", "link.html", "campaign.lovegraph/log.jsonl"):
        assert "campaign or its history" in harbour.refused("web", "-o", target, "--force")


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_an_export_of_two_files_writes_both_or_neither(harbour, monkeypatch, failing):
    harbour("export", "-o", "cast.csv")
    harbour("apply", "--new", "Eve loves Bob")
    calls, works = count(), getattr(os, failing)

    def second_fails(*arguments):
        if next(calls) == 1:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        works(*arguments)

    monkeypatch.setattr(os, failing, second_fails)
    assert "Nothing was changed" in harbour.refused("export", "-o", "cast.csv")
