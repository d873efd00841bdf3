import json
import sys

import pytest
from offleash.cli.app import main


@pytest.fixture
def says(capsys, monkeypatch, tmp_path):
    """Run a command in an empty folder, and give what it printed."""
    monkeypatch.chdir(tmp_path)

    def says(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["offleash", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr()
        assert stopped.value.code == status, printed.err
        return json.loads(printed.out) if "--json" in arguments else printed.out + printed.err

    return says


@pytest.fixture(params=["d20", "beastcraft", "tether", "pets", "willpower"])
def rules(request):
    return request.param
