from concurrent.futures import ThreadPoolExecutor

from lovegraph.storage.files import write_whole


def test_threads_that_save_at_once_do_not_collide(tmp_path):
    file, texts = tmp_path / "places.json", [str(n).encode() * 100 for n in range(200)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda text: write_whole(file, text), texts))
    assert file.read_bytes() in texts
    assert list(tmp_path.iterdir()) == [file]
