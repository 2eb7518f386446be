import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import httpx
import pytest

from lovegraph.server import assets
from tests.server.clients import Stream, command

ROOT = Path(__file__).parent.parent


@pytest.mark.slow
def test_the_wheel_works_away_from_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in ("lovegraph", "rules", "examples"):
        shutil.copytree(ROOT / folder, source / folder)
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
        shipped = set(wheel.namelist())
    written = (file for file in ROOT.glob("lovegraph/**/*.*") if file.suffix != ".pyc")
    assert {file.relative_to(ROOT).as_posix() for file in written} <= shipped

    # -S keeps the editable install out; the dependencies come from the path instead.
    paths = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": paths}}
    for words in (["init", "--example", "verona"], ["check", "Romeo", "Juliet"], ["web"]):
        subprocess.run([sys.executable, "-S", "-m", "lovegraph", *words], check=True, **away)
    assert "Fair Verona" in (tmp_path / "campaign.html").read_text("utf-8")
    with command("--port", "0", python=["-S"], **away) as (_, links):
        styles = f"{links['players']}{assets.folder()}/live/live.css"
        assert httpx.get(styles, trust_env=False).is_success
        assert Stream(links["for"]["Romeo"]).person("Juliet")
