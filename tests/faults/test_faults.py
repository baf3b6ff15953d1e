import re

import pytest

from tests.faults import sabotage
from tests.faults.referee import Broken
from tests.faults.run import FAULTS, ON_ONE_SERVER, TOURNAMENTS, Run


async def test_a_short_run_with_every_kind_of_fault(tmp_path):
    run = Run(tmp_path, seed=1, rounds=30, faults=len(FAULTS | ON_ONE_SERVER), tables=2)
    await run.play()
    report = run.report()
    assert report["of each kind"].keys() == (FAULTS | ON_ONE_SERVER).keys()
    assert min(report["rounds"][door] for door in ("line", "discord", "web")) > 0
    assert min(report["acknowledged moves"], report["cards read for leaks"]) > 200
    assert report["connections cut"] > 1


async def test_a_short_run_on_a_cluster_in_which_a_replica_takes_over(tmp_path):
    kinds = ("kill -9 Redis", "cut after a commit")
    run = Run(tmp_path, 1, rounds=4, faults=2, doors=("web",), tables=3, workers=1, kinds=kinds, cluster=True)
    await run.play()
    assert run.report()["of each kind"].keys() == set(kinds)
    assert run.report()["acknowledged moves"] > 20


async def test_a_tournament_of_thirteen_on_each_platform_runs_to_its_end(tmp_path):
    kinds = tuple(kind for kind in FAULTS if not re.search("an event|nothing|maxmemory|disk", kind))
    run = Run(tmp_path, seed=1, rounds=24, faults=len(kinds), doors=tuple(TOURNAMENTS), tables=1, kinds=kinds)
    await run.play()
    assert run.report()["rounds"] == {"line": 8, "discord": 8}
    assert run.report()["of each kind"].keys() == set(kinds)


@pytest.mark.parametrize(
    ("spoil", "found"),
    [
        (sabotage.forgetting_its_first_run(), "1 rounds have 2 entries"),
        (sabotage.storing_nothing(nth=10), "acknowledged move was lost"),
        (sabotage.dropping_the_entry, "1 rounds have 0 entries"),
    ],
    ids=["sent twice, applied twice", "acknowledged, not stored", "no entry"],
)
async def test_the_harness_fails_when_the_commit_is_broken(tmp_path, spoil, found):
    cut = ("cut after a round's last commit",)
    run = Run(tmp_path, 1, 1, 1, ("line",), tables=1, workers=1, kinds=cut, spoil=spoil)
    with pytest.raises(Broken, match=found):
        await run.play()
