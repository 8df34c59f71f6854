import os
import signal

import pytest
from synthetic import faces, textures, write_job

import haartrain
from haartrain.training.events import Mining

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
        assert (victims, cluster.scheduler.n_tasks > 10) == ([], True)
    assert remote.path.read_bytes() == local.path.read_bytes()
