from hypothesis import given, settings
from hypothesis import strategies as st

from watchword.words.forms.sorted_lines import SortedLines

KEYS = st.text("abš -", min_size=1, max_size=3)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(KEYS, st.integers(0, 400)), min_size=1, max_size=40), KEYS)
def test_a_key_finds_all_its_lines_wherever_the_blocks_fall(lines, other_key):
    rows = sorted((key, "x" * width) for key, width in lines)
    found = SortedLines(b"".join(sorted(f"{key}\t{field}\n".encode() for key, field in rows)))
    for key in {other_key, *dict(rows)}:
        assert found.rows(key) == [[field] for own, field in rows if own == key]
