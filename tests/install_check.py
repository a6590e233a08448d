"""Installs Infographix into a new virtual environment outside the checkout, and has it do the main job.

    python -m tests.install_check [wheel] [git]

Both build from the last commit. It takes minutes, so `.ci/run` calls it and pytest does not.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.harness.server import ROOT, Server

TEXT = "Nearly 30% of renters cycle to work, while 20% of owners cycle to work."


def install(source, folder):
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)

    def pip(*arguments):
        command = [folder / "venv/bin/pip", "--quiet", "--disable-pip-version-check", *arguments]
        subprocess.run(command, check=True, cwd=folder)

    if index := os.environ.get("TORCH_INDEX_URL"):
        pip("install", "--index-url", index, re.search("^torch==.*", (ROOT / "requirements.txt").read_text(), re.M)[0])
    target = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        pip("wheel", "--no-deps", target)
        (target,) = folder.glob("*.whl")
    pip("install", "--no-compile", target)
    return folder / "venv/bin/infographix"


def use(program, home):
    with Server(home, program=program, PYTHONPATH="") as server:
        article = server.api.wait(server.api.submit(TEXT), timeout=300)
        assert article["status"] == "done", article["error"]
        assert [figure["value"] for figure in article["analysis"]["figures"]] == [30, 20], article
        assert "30%" in server.api.get(article["charts"][0]["svg"]).text
        assert server.api.get(f"/articles/{article['id']}/charts.zip").ok
        server.api.get(server.sign_in_url)
        for path in ("/", "/library/", "/house-style/", "/accounts/", "/admin/", f"/articles/{article['id']}/"):
            page = server.api.get(server.url + path, allow_redirects=False)
            assert page.status_code == 200, path
            for asset in re.findall(r'"(/(?:static|fonts)/[^"]+)"', page.text):
                assert server.api.get(server.url + asset).ok, asset


if __name__ == "__main__":
    for source in sys.argv[1:] or ["wheel", "git"]:
        with tempfile.TemporaryDirectory() as folder:
            use(install(source, Path(folder)), Path(folder) / "home")
        print(f"Installed from the {source} source, and it works.")
