"""Every accepted article is finished exactly once, or fails with a reason, whatever is killed."""

import base64
import json
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest
import redis

from tests.harness.server import Server
from tests.harness.waiting import wait_for
from tests.server.rigged import Rigged, finished_once, is_gone
from tests.server.samples import TEXT


def readiness(server):
    return server.api.get(f"{server.url}/readyz").json()


def test_the_worker_then_the_web_process_is_killed(tmp_path, backend):
    with Rigged(tmp_path, **backend) as server:
        for _ in range(2):
            article_id, worker = server.hold()
            wait_for(lambda: server.api.get(f"/articles/{article_id}").json()["progress"] == 25, "progress")  # noqa: B023
            worker.kill()
            wait_for(lambda: is_gone(worker), "the worker to end")  # noqa: B023
            server.release()
            assert finished_once(server.api, article_id)
        assert len(server.attempts("WAIT")) == 4

        web = next(process for process in server.processes() if "infographix.serving.web" in process.cmdline())
        web.kill()
        wait_for(lambda: is_gone(web), "the web process to end")
        server.api.close()  # its kept-alive connection may not have been reset yet
        assert finished_once(server.api, server.api.submit(TEXT))
        assert "renters" not in server.log


def test_the_whole_service_is_killed(tmp_path, backend):
    with Rigged(tmp_path, **backend) as server:
        articles = [server.hold()[0], server.api.submit(TEXT), server.api.submit(TEXT)]
        server.kill()
        server.release()
        server.start()
        assert all(finished_once(server.api, article_id) for article_id in articles)


def test_with_the_real_model_and_default_lease_a_killed_job_is_done_within_90_seconds(tmp_path):
    with Server(tmp_path) as server:
        article_id = server.api.submit(
            "".join(f"In town {n}, {n % 90}% of renters cycle to work. " for n in range(300))
        )
        server.api.wait(article_id, ["running"])
        server.kill()
        server.start()
        assert finished_once(server.api, article_id, timeout=90)
        assert "is queued again" in server.log


def test_an_article_that_always_crashes_or_hangs_stops_at_the_cap_and_lets_the_rest_by(tmp_path, backend):
    with Rigged(tmp_path, INFOGRAPHIX_JOB_SECONDS="3", INFOGRAPHIX_JOB_ATTEMPTS="2", **backend) as server:
        server.hold()
        bad = {order: server.api.submit(f"{order} {TEXT}") for order in ("CRASH", "HANG", "FREEZE")}
        good = server.api.submit(f"GOOD {TEXT}")
        server.release()
        assert finished_once(server.api, good)
        for order, reason in {"CRASH": "worker stopped", "HANG": "longer than 3 seconds", "FREEZE": "tried 2"}.items():
            article = server.api.wait(bad[order])
            assert article["status"] == "failed" and reason in article["error"]
            assert len(server.attempts(order)) == 2
        orders = (server.home / "attempts").read_text().split()[1::2]
        assert {"CRASH", "HANG", "FREEZE"} <= set(orders[orders.index("GOOD") :])  # it went before their second tries
        assert finished_once(server.api, server.api.submit(TEXT))


def test_a_worker_that_is_killed_between_articles_is_replaced(tmp_path, backend):
    with Rigged(tmp_path, **backend) as server:
        article_id, worker = server.hold()
        server.release()
        assert finished_once(server.api, article_id)
        worker.kill()
        assert finished_once(server.api, server.api.submit(TEXT), timeout=45)


def test_one_of_two_workers_is_killed_and_the_other_keeps_its_article(tmp_path, backend):
    with Rigged(tmp_path, INFOGRAPHIX_WORKER_PROCESSES="2", **backend) as server:
        (first, killed), (second, spared) = server.hold(), server.hold()
        killed.kill()
        wait_for(lambda: len(server.attempts("WAIT")) == 3, "the second attempt")
        server.release()
        assert finished_once(server.api, first) and finished_once(server.api, second)
        assert len(server.attempts("WAIT")) == 3 and not is_gone(spared)


def test_a_message_delivered_twice_is_harmless(tmp_path, backend):
    with Rigged(tmp_path, "--only", "web", **backend) as web:
        article_id = web.api.submit(f"ONCE {TEXT}")
        if backend:
            broker = redis.Redis.from_url(backend["REDIS_URL"])
            message = broker.lindex("infographix:celery", 0)
        else:
            (file,) = (tmp_path / "spool").iterdir()
            message = file.read_bytes()
        assert b"renters" not in message + base64.b64decode(json.loads(message)["body"])

        def deliver_again(name):
            if backend:
                broker.lpush("infographix:celery", message)
                wait_for(lambda: message not in broker.lrange("infographix:celery", 0, -1), "the message to be taken")
            else:
                (tmp_path / name).write_bytes(message)
                (tmp_path / name).rename(file)
                wait_for(lambda: not file.exists(), "the message to be taken")

        with Rigged(tmp_path, "--only", "worker", INFOGRAPHIX_WORKER_PROCESSES="2", **backend):
            deliver_again("first")
            deliver_again("second")
            assert finished_once(web.api, article_id)
            deliver_again("late")
            assert finished_once(web.api, web.api.submit(TEXT))
            assert finished_once(web.api, article_id) and len(web.attempts("ONCE")) == 1


def test_redis_is_down_at_submit_and_comes_back_empty(tmp_path, services, redis_server):
    with Rigged(tmp_path, **services) as server:
        wait_for(lambda: readiness(server)["ok"], "readiness")
        articles = [server.hold()[0], server.api.submit(TEXT)]
        redis_server.stop()
        articles += [server.api.submit(TEXT) for _ in range(3)]
        assert readiness(server)["broker"] is False
        assert server.api.get(f"{server.url}/healthz").status_code == 200
        assert not (tmp_path / "spool").exists() and not (tmp_path / "infographix.sqlite3").exists()
        redis_server.start()
        server.release()
        assert all(finished_once(server.api, article_id) for article_id in articles)
        wait_for(lambda: readiness(server)["ok"], "readiness")


def test_workers_with_no_shared_disk_share_the_queue_and_take_over_from_each_other(tmp_path, services):
    services = {**services, "INFOGRAPHIX_SECRET_KEY": "k" * 50}
    with Rigged(tmp_path / "web", "--only", "web", **services) as web:
        assert readiness(web) == {"ok": False, "database": True, "broker": True, "workers": 0}
        with Rigged(tmp_path / "a", "--only", "worker", **services) as doomed:
            doomed.api = web.api
            held, _ = doomed.hold()
            with Rigged(tmp_path / "b", "--only", "worker", **services) as other:
                articles = [web.api.submit(f"ONCE {TEXT}") for _ in range(10)]
                assert all(finished_once(web.api, article_id) for article_id in articles)
                assert readiness(web)["workers"] == 2 and not other.attempts("WAIT")
                doomed.kill()
                assert finished_once(web.api, held)
                assert len(other.attempts("ONCE")) == 10


def test_everything_reconnects_after_postgresql_drops_its_connections(tmp_path, services, postgres):
    with Rigged(tmp_path, **services) as server:
        article_id, _ = server.hold()
        postgres.drop_connections()
        server.release()
        assert finished_once(server.api, article_id)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=lambda how: how.name)
def test_an_orderly_stop_leaves_no_process_and_hands_the_article_back(tmp_path, how):
    with Rigged(tmp_path) as server:
        server.hold()
        processes = server.processes()
        server.process.send_signal(how)
        assert server.process.wait(60) == 0
        assert not any(psutil.pid_exists(process.pid) for process in processes)
        assert "Traceback" not in server.log
    with closing(sqlite3.connect(tmp_path / "infographix.sqlite3")) as database:
        assert database.execute("SELECT status, attempts FROM articles_job").fetchall() == [("queued", 0)]


def test_no_process_outlives_a_supervisor_that_is_killed(tmp_path):
    with Rigged(tmp_path) as server:
        server.hold()
        processes = server.processes()
        server.process.kill()
        server.process.wait()
        wait_for(lambda: all(map(is_gone, processes)), "every process to end", timeout=30)
