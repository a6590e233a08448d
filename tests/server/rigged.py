import psutil

from tests.harness.server import ROOT, Server
from tests.harness.waiting import wait_for
from tests.server.samples import TEXT


class Rigged(Server):
    """A server whose extractor is the one in rigged_settings.py, and whose leases are short."""

    def __init__(self, home, *arguments, **environment):
        rigging = {"DJANGO_SETTINGS_MODULE": "tests.server.rigged_settings", "PYTHONPATH": str(ROOT)}
        super().__init__(home, *arguments, **{**rigging, "INFOGRAPHIX_LEASE_SECONDS": "4", **environment})

    def attempts(self, order):
        """The process id of each attempt at an article that starts with this word."""
        file = self.home / "attempts"
        lines = file.read_text().splitlines() if file.exists() else []
        return [int(line.split()[0]) for line in lines if line.endswith(f" {order}")]

    def hold(self):
        """Submits an article that stays in mid-job until `release`. Returns its id and the process that has it."""
        (self.home / "hold").touch()
        before = len(self.attempts("WAIT"))
        article_id = self.api.submit(f"WAIT {TEXT}")
        return article_id, psutil.Process(wait_for(lambda: self.attempts("WAIT")[before:], "the job to start")[0])

    def release(self):
        (self.home / "hold").unlink()


def finished_once(api, article_id, timeout=90):
    article = api.wait(article_id, timeout=timeout)
    return (article["status"], article["revision"], len(article["charts"]) > 0) == ("done", 1, True)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
