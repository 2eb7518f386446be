from pathlib import Path

import nbformat
from nbclient import NotebookClient

from tests.casts import AWKWARD, toml

CELLS = [
    "import lovegraph\ncampaign = lovegraph.load('campaign.toml')\ncampaign",
    "lovegraph.analyse(campaign)",
    "lovegraph.check(campaign, list(campaign)[:2])",
]


def run_notebook():
    """Each cell's HTML, from a real kernel that is reached through a socket file."""
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, CELLS)])
    client = NotebookClient(notebook, timeout=120, kernel_name="python3")
    client.create_kernel_manager().transport = "ipc"
    client.execute(cleanup_kc=True)
    return [cell.outputs[-1].data["text/html"] for cell in notebook.cells]


def test_a_campaign_is_its_web_and_an_answer_is_a_table(cli, visit):
    lover, beloved = AWKWARD[0], AWKWARD[-1]
    cli.write(toml(**{lover: {"love": beloved}, beloved: {}}))
    Path("notebook.html").write_text("<meta charset=utf-8>" + "".join(run_notebook()), "utf-8")
    page = visit("notebook.html")
    web = page.frame_locator("iframe")
    for name in (lover, beloved):
        web.locator("#cast").get_by_role("button", name=name).click()
    assert web.locator("#outcome").inner_text() == "Tragic"
    assert beloved in page.locator("tr", has_text="most loved").first.inner_text()
    assert "tragic" in page.locator("tr", has_text="outcome").inner_text()
