import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from synthetic import QUICK, faces, textures, write_job

import haartrain
from haartrain.datasets.scene import Scene
from haartrain.errors import HaartrainError
from haartrain.training.events import Mining, StageDone

distributed = pytest.importorskip("distributed")


def test_dask_gives_the_local_cascade_even_if_a_worker_dies(tmp_path):
    flags = write_job(tmp_path, faces(200, strength=22), textures(150, 60, 50))
    job = {
        "positives": flags[1],
        "negatives": flags[3],
        "window": (12, 12),
        "stages": 5,
        "num_neg": 1500,
        "augment": 2,
    }
    local = haartrain.train(**job, output=tmp_path / "local")
    place = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "local_directory": str(tmp_path),
    }
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **place) as cluster:
        victims = [next(iter(cluster.workers.values())).pid]

        def kill_a_worker(event):
            if isinstance(event, Mining) and event.stage == 2 and victims:
                os.kill(victims.pop(), getattr(signal, "SIGKILL", signal.SIGTERM))

        remote = haartrain.train(
            **job,
            output=tmp_path / "remote",
            scheduler=cluster.scheduler_address,
            progress=kill_a_worker,
        )
        assert victims == []
        assert cluster.scheduler.n_tasks > 10
    assert remote.path.read_bytes() == local.path.read_bytes()


@pytest.fixture
def small_job(here, monkeypatch):
    monkeypatch.setattr("haartrain.training.mining.cluster._PATIENCE_SECONDS", 1)
    flags = write_job(here, faces(200, strength=22), textures(20, 60, 50))
    return {"positives": flags[1], "negatives": flags[3], "output": "out", **QUICK}


def in_this_process(workers):
    return distributed.LocalCluster(
        n_workers=workers, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    )


def test_a_scheduler_with_no_workers_is_an_error(small_job):
    with in_this_process(0) as cluster, pytest.raises(HaartrainError, match="no workers"):
        haartrain.train(**small_job, scheduler=cluster.scheduler_address)


def test_a_scheduler_that_dies_is_an_error_and_the_stages_are_kept(small_job):
    with in_this_process(1) as cluster:

        def end_it(event):
            if isinstance(event, StageDone):
                cluster.close()

        with pytest.raises(HaartrainError, match="stages so far are saved"):
            haartrain.train(**small_job, scheduler=cluster.scheduler_address, progress=end_it)
    assert haartrain.load("out").stages


def test_a_worker_that_cannot_see_the_files_is_an_error(small_job):
    class Elsewhere(ThreadPoolExecutor):
        def submit(self, harvester, visits):
            gone = [v._replace(background=Scene("gone", "gone.png")) for v in visits]
            return super().submit(harvester, gone)

    with Elsewhere(1) as executor, pytest.raises(HaartrainError, match="a worker cannot read"):
        haartrain.train(**small_job, scheduler=executor)
