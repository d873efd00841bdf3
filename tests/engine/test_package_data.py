"""The bundled YAML, and the parsed copies that an install leaves beside it."""

import marshal

import pytest
from offleash.model.core.package_data import read_data


@pytest.mark.parametrize(
    ("beside", "read"),
    [
        (marshal.dumps((b"hp: 13", {"hp": "from the copy"})), "from the copy"),
        (marshal.dumps((b"hp: 9", {"hp": 9})), 13),
        (b"", 13),
        (marshal.dumps(9), 13),
        (None, 13),
    ],
    ids=["current", "edited since", "cut short", "not ours", "absent"],
)
def test_a_parsed_copy_serves_only_while_it_matches_its_file(tmp_path, beside, read):
    (tmp_path / "wolf.yaml").write_bytes(b"hp: 13")
    if beside is not None:
        (tmp_path / "wolf.parsed").write_bytes(beside)
    assert read_data(tmp_path / "wolf.yaml") == {"hp": read}
