from generator.core.cache import cache_result


def test_a_sum_is_worked_out_once_for_each_input(tmp_path, monkeypatch):
    monkeypatch.setenv("PLUMTON_CACHE", str(tmp_path))
    asked = []

    def third(n):
        return cache_result(list[complex], lambda: asked.append(n) or [n / 3 + 0.1j], n)

    assert [third(n) for n in (1, 2, 1)] == [[1 / 3 + 0.1j], [2 / 3 + 0.1j], [1 / 3 + 0.1j]]
    assert asked == [1, 2]
    for entry in tmp_path.rglob("*.entry"):
        entry.write_bytes(entry.read_bytes()[:-3])
    assert (third(1), asked) == ([1 / 3 + 0.1j], [1, 2, 1])
