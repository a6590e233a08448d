"""Election night on loopback: many people submit at once, and read their pages while the worker is busy.

    python -m benchmarks.load FOLDER_OF_ARTICLES [--services]

Exits with 1 if an article is lost, a request fails, the server logs an error (such as a locked database) or a
batch starves a single article.
"""

import random
import re
import sys
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import click
import psutil

from benchmarks import newsroom
from tests.harness.server import Api, Server

BATCH = 30
FAIR_WAIT = 3  # the article in hand, the one whose turn it is, and one finished while the request was answered
CHARTS_IN_VIEW = 3


class Night:
    def __init__(self, texts: list[str], pause: float) -> None:
        self.texts, self.pause = texts, pause
        self.times: dict[str, list[float]] = defaultdict(list)
        self.statuses: list[int] = []
        self.over = threading.Event()

    def submit(self, person: Api, first: int, count: int) -> list[str]:
        return [person.submit(text) for text in islice(cycle(self.texts), first, first + count)]

    def read(self, person: Api, seed: int) -> None:
        """Looks in the library, opens a finished article with its first charts, and so on until the night is over."""
        chance = random.Random(seed)
        while not self.over.wait(chance.uniform(0, 2 * self.pause)):
            self.visit(person, "library", "/library/")
            done = person.get("/articles?status=done").json()["items"]
            if done and not self.over.wait(chance.uniform(0, 2 * self.pause)):
                article = f"/articles/{chance.choice(done)['id']}"
                page = self.visit(person, "article page", f"{article}/")
                keys = ",".join(re.findall(r'"key": ?"([\w-]+)"', page)[:CHARTS_IN_VIEW])
                self.visit(person, "its first charts", f"{article}/desk/plots?revision=1&width=640&keys={keys}")

    def visit(self, person: Api, name: str, path: str) -> str:
        milliseconds, response = newsroom.timed(person, path)
        self.times[name].append(milliseconds)
        self.statuses.append(response.status_code)
        return response.text


def count(person: Api, status: str) -> int:
    return person.get(f"/articles?status={status}&limit=1").json()["count"]


def wait_for_all(people: list[Api]) -> None:
    for person in people:
        while count(person, "queued") or count(person, "running"):
            time.sleep(0.5)


def overtaken(night: Night, busy: Api, single: Api) -> tuple[int, int]:
    """How many of one person's batch were waiting when another sent one article, and how many then went first."""
    night.submit(busy, 0, BATCH)
    (article_id,) = night.submit(single, 0, 1)
    article = single.wait(article_id)
    wait_for_all([busy])
    batch = busy.get(f"/articles?limit={BATCH}").json()["items"]
    waiting = [item for item in batch if item["updated_at"] > article["created_at"]]
    return len(waiting), sum(item["updated_at"] < article["updated_at"] for item in waiting)


def memory(server: Server) -> str:
    def role(process: psutil.Process) -> str:
        if process.pid == server.process.pid:
            return "supervisor"
        return "web" if "infographix.serving.web" in process.cmdline() else "worker"

    return ", ".join(f"{role(each)} {each.memory_info().rss / 2**20:.0f} MB" for each in server.processes())


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--people", "headcount", type=click.IntRange(2), default=50, show_default=True)
@click.option("--each", default=10, show_default=True, help="Articles that each person submits.")
@click.option("--pause", default=5.0, show_default=True, help="Mean seconds that a person spends on a page.")
@click.option("--services", is_flag=True, help="Use PostgreSQL and Redis.")
def main(folder: Path, headcount: int, each: int, pause: float, services: bool) -> None:
    night = Night([file.read_text(encoding="utf-8") for file in sorted(folder.glob("*.txt"))], pause)
    with newsroom.running(services) as server, ThreadPoolExecutor(headcount) as pool:
        people = newsroom.people(server, headcount)
        server.api.wait(server.api.submit(night.texts[0]))  # so that the model is loaded

        started = time.perf_counter()
        batches = list(pool.map(night.submit, people, range(0, headcount * each, each), [each] * headcount))
        accepted = time.perf_counter() - started
        readers = [pool.submit(night.read, person, seed) for seed, person in enumerate(people)]
        try:
            wait_for_all([Api(server.url, person.token) for person in people])
        finally:
            night.over.set()
        minutes = (time.perf_counter() - started) / 60
        for reader in readers:
            reader.result()

        listed = [item for person in people for item in person.get("/articles?limit=200").json()["items"]]
        done = {item["id"] for item in listed if (item["status"], item["revision"]) == ("done", 1)}
        lost = sum(article_id not in done for batch in batches for article_id in batch)
        waiting, first = overtaken(night, people[0], people[1])
        failed = sum(status != 200 for status in night.statuses)
        faults = sum(" ERROR " in line or "cannot be reached" in line for line in server.log.splitlines())

        click.echo(f"{headcount} people submitted {headcount * each} articles in {accepted:.1f} s")
        click.echo(f"not finished exactly once: {lost}; failed requests: {failed}; errors in the log: {faults}")
        click.echo(f"one worker: {headcount * each / minutes:.0f} articles a minute")
        for name, times in night.times.items():
            click.echo(f"{name}, {len(times)} requests while the worker was busy: {newsroom.spread(times)}")
        click.echo(f"a single article sent behind {waiting} of another person's waited for {first} of them")
        click.echo(f"memory: {memory(server)}")
    sys.exit(bool(lost or failed or faults or first > FAIR_WAIT))


if __name__ == "__main__":
    main()
