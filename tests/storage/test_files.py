from concurrent.futures import ThreadPoolExecutor

from lovegraph.storage.files import write_whole


def test_threads_that_save_at_once_do_not_collide(tmp_path):
    file, texts = tmp_path / "places.json", [str(n).encode() * 100 for n in range(200)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda text: write_whole(file, text), texts))
    assert file.read_bytes() in texts
    assert list(tmp_path.iterdir()) == [file]


def test_macos_is_asked_to_flush_the_drive_itself(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", lambda descriptor, command: calls.append(command))
    write_whole(tmp_path / "file", b"")
    assert calls == [51]
