import errno
import os
import resource
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pytest

import lovegraph
from lovegraph.storage.files import digest
from lovegraph.storage.history import History
from tests.casts import HARBOUR

LOG = Path("campaign.lovegraph/log.jsonl")
SCORN = "Bob gains 1 scorn"


def scorn():
    return lovegraph.load("campaign.toml")["Bob"].scorn


def test_undo_goes_back_step_by_step_and_can_be_taken_back(harbour):
    assert "nothing to undo" in harbour.refused("undo")
    for _ in range(2):
        harbour("apply", SCORN)
    seen = []
    for words in ([], [], ["--redo"], ["--redo"], [], ["--dry-run"]):
        harbour("undo", *words)
        seen.append(scorn())
    assert seen == [1, 0, 1, 2, 1, 1]
    harbour("apply", SCORN)
    assert "nothing to redo" in harbour.refused("undo", "--redo")


@pytest.mark.parametrize("edit", ["# mine\n", "not toml"])
def test_an_edit_by_hand_is_an_entry_of_its_own(harbour, edit):
    harbour("apply", SCORN)
    played = harbour.file.read_text()
    harbour.write(played + edit)
    assert "edited by hand" in harbour("log").text
    assert "--force" in harbour.refused("undo")
    harbour("undo", "--force")
    assert harbour.file.read_text() == played
    harbour("undo", "--redo")
    assert harbour.file.read_text() == played + edit
    assert [e["kind"] for e in harbour.json("log")["entries"]] == ["change", "hand", "undo", "redo"]


def test_the_history_holds_every_state(harbour):
    states = []
    for _ in range(3):
        harbour("apply", SCORN)
        states.append(harbour.file.read_bytes())
    history = History("campaign.toml")
    assert [history.snapshot(entry.after) for entry in history.entries()] == states


@pytest.mark.slow
def test_two_hundred_kills_leave_the_old_campaign_or_the_new(harbour):
    def add_scorn():
        lovegraph.update("campaign.toml", lambda campaign: lovegraph.apply(campaign, SCORN))

    start = time.perf_counter()
    add_scorn()
    span, random, caught_midway = time.perf_counter() - start, Random(1), 0
    for _ in range(200):
        before = scorn()
        listen, speak = os.pipe()
        if not (child := os.fork()):
            try:
                os.write(speak, b"!")
                while True:
                    add_scorn()
            finally:
                os._exit(1)
        os.read(listen, 1)
        time.sleep(random.uniform(0, min(0.05, 4 * span)))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        os.close(listen)
        os.close(speak)
        caught_midway += any(LOG.parent.glob("pending-*"))
        entries = lovegraph.read_log("campaign.toml").entries
        assert before <= scorn() == len(entries)
        assert entries[-1].after == digest(harbour.file.read_bytes())
    assert caught_midway


@pytest.mark.slow
def test_twenty_writers_at_once_lose_no_update(harbour):
    command = [sys.executable, "-m", "lovegraph", "apply", SCORN]
    writers = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(20)]
    assert [writer.wait() for writer in writers] == [0] * 20
    assert scorn() == 20
    assert [entry["number"] for entry in harbour.json("log")["entries"]] == list(range(1, 21))


@pytest.mark.parametrize("failing", range(5))
def test_a_disk_that_fills_at_any_point_harms_nothing(harbour, monkeypatch, failing):
    harbour("apply", SCORN)
    before, calls, sync = (harbour.file.read_bytes(), LOG.read_bytes()), iter(range(99)), os.fsync

    def full(descriptor):
        if next(calls) == failing:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        sync(descriptor)

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in harbour("apply", SCORN, code=2).err
    assert (harbour.file.read_bytes(), LOG.read_bytes()) == before
    harbour("apply", SCORN)
    assert scorn() == 2


def test_a_log_line_cut_short_by_the_system_is_trimmed(harbour):
    harbour("apply", SCORN, "--note", "x" * 2000)
    before = LOG.read_bytes()
    done = subprocess.run(
        [sys.executable, "-m", "lovegraph", "apply", SCORN],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 40,) * 2),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2 and "Nothing was changed" in done.stderr
    assert (scorn(), LOG.read_bytes()) == (1, before)


def test_a_read_only_folder_is_explained(harbour):
    harbour("apply", SCORN)
    # Root may write anywhere, so the command runs as someone else, in a folder they can reach.
    folder, root = Path(tempfile.mkdtemp()), os.geteuid() == 0
    (folder / "c.toml").write_text(HARBOUR)
    folder.chmod(0o555)
    try:
        os.seteuid(65534 if root else os.geteuid())
        message = harbour("apply", SCORN, "-c", folder / "c.toml", code=2).err
    finally:
        os.seteuid(os.getuid())
        folder.chmod(0o755)
        left = [path.read_text() for path in folder.iterdir()]
        shutil.rmtree(folder)
    assert "Permission denied" in message and left == [HARBOUR]


@pytest.mark.parametrize(
    "damage", [b'{"format": 1, "numb', b"\xff\x00\n", b"[]\n", b'{"format": 1}\n']
)
def test_a_damaged_last_line_is_reported_and_set_aside(harbour, damage):
    harbour("apply", SCORN)
    LOG.write_bytes(LOG.read_bytes() + damage)
    assert "last line is damaged" in harbour("log").err
    assert "damaged.txt" in harbour("apply", SCORN).err
    for _ in range(2):
        assert not harbour("undo").err
    assert harbour.file.read_text() == HARBOUR


def test_a_newer_history_asks_for_an_upgrade(harbour):
    harbour("apply", SCORN)
    LOG.write_text(LOG.read_text().replace('"format": 2', '"format": 3'))
    assert "Upgrade" in harbour.refused("apply", SCORN)


def test_a_link_stays_a_link_and_a_private_file_stays_private(harbour):
    harbour.file.chmod(0o600)
    Path("link.toml").symlink_to("campaign.toml")
    harbour("apply", SCORN, "-c", "link.toml")
    assert Path("link.toml").is_symlink() and scorn() == 1
    secrets = [harbour.file, LOG, *LOG.parent.glob("snapshots/*")]
    assert {stat.S_IMODE(file.stat().st_mode) for file in secrets} == {0o600}
