import shutil
from pathlib import Path

import pytest

from tests.faults.referee import Broken
from tests.faults.run import FAULTS, Run

ROOT = Path(__file__).parents[2]


async def test_a_short_run_with_every_kind_of_fault(tmp_path):
    run = Run(tmp_path, seed=1, rounds=30, faults=len(FAULTS), tables=2)
    await run.play()
    report = run.report()
    assert report["of each kind"].keys() == FAULTS.keys()
    assert min(report["rounds"][door] for door in ("line", "discord", "web")) > 0
    assert min(report["acknowledged moves"], report["cards read for leaks"]) > 200
    assert report["connections cut"] > 1


@pytest.mark.parametrize(
    ("sound", "broken", "found"),
    [
        (
            "local stored = redis.call('HMGET', table_key, 'version', 'seen')",
            "local stored = { version }",
            "1 rounds have 2 entries",
        ),
        (
            "if #entries > 0 then",
            "if version == '9' then return 'done' end if #entries > 0 then",
            "acknowledged move was lost",
        ),
        ("if #entries > 0 then", "if false then", "1 rounds have 0 entries"),
    ],
    ids=["sent twice, applied twice", "acknowledged, not stored", "no entry"],
)
async def test_the_harness_fails_when_the_commit_is_broken(tmp_path, sound, broken, found):
    shutil.copytree(ROOT / "bot", tmp_path / "broken" / "bot")
    commit = tmp_path / "broken" / "bot" / "store" / "commit.lua"
    assert sound in commit.read_text()
    commit.write_text(commit.read_text().replace(sound, broken))
    cut = ("cut after a round's last commit",)
    run = Run(tmp_path, 1, 1, 1, ("line",), tables=1, workers=1, kinds=cut, PYTHONPATH=str(tmp_path / "broken"))
    with pytest.raises(Broken, match=found):
        await run.play()
