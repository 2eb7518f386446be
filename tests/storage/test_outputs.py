from pathlib import Path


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
