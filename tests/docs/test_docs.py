"""The docs' examples run as written, and their links lead somewhere."""

import re
import shlex
import sys
from pathlib import Path

import offleash
import pytest
from offleash.cli.app import app, main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RUN_HERE = [ROOT / "README.md"]
RUN_HERE += [ROOT / f"docs/{name}.md" for name in ("scenarios", "scenes", "commands", "table", "house-rules")]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in RUN_HERE
        for number, block in enumerate(pattern.findall(page.read_text(encoding="utf-8")))
    ]


@pytest.mark.parametrize("block", blocks("yaml"))
def test_a_scenario_plays_and_its_questions_are_worth_asking(block, tmp_path):
    (tmp_path / "scene.yaml").write_text(block, encoding="utf-8")
    forecast = offleash.forecast(tmp_path / "scene.yaml", runs=100)
    assert forecast.notes == []
    assert any(0 < odds.p < 1 for odds in forecast.questions.values())


@pytest.mark.parametrize("block", blocks("python"))
def test_python_runs(block, capsys):
    exec(block, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("block", [block for block in blocks("sh") if block.values[0].startswith("offleash")])
def test_commands_run(block, monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    for line in block.splitlines():
        monkeypatch.setattr(sys, "argv", shlex.split(line, comments=True))
        with pytest.raises(SystemExit) as stopped:
            main()
        assert (stopped.value.code, bool(capsys.readouterr().out)) == (0, True), line


def test_the_ruling_that_is_shown_is_the_one_that_is_printed(capsys):
    page = (ROOT / "docs/table.md").read_text(encoding="utf-8")
    command, shown = re.search(r"```sh\n(.*)\n```\n\n```text\n([^`]*)", page).groups()
    app(shlex.split(command)[1:], standalone_mode=False)
    assert capsys.readouterr().out.startswith(shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
