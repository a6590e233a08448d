from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.grouping.tagging import tagged
from tests.pages.browsing import NOTE_PICTURES

TEXT = """Debt after college

Last year, 42% of nurses have loans, 71% of lawyers have loans and 55% of teachers have loans.

Some 43% of adults cut back on heating.

Asked about the ferry, 56% of voters support it and 31% of voters oppose it.
"""


@pytest.fixture
def analysis():
    """Three charts: loans by job, a lone share, and the answers of voters."""
    return tagged(
        TEXT,
        "42%|nurses|have loans",
        "71%|lawyers|have loans",
        "55%|teachers|have loans",
        "43%|adults|cut back on heating",
        "56%|voters|support it",
        "31%|voters|oppose it",
    )


@pytest.fixture
def article(make_article, analysis):
    return make_article(analysis)


@pytest.fixture
def as_owner(client, owner):
    client.force_login(owner)
    return client


@pytest.fixture
def logo():
    file = BytesIO()
    Image.new("RGB", (120, 30), "#aa2244").save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def visit(page, sign_in, live_server, owner):
    """Opens a path in the browser, as the owner unless another user is given."""
    expect.set_options(timeout=60_000)
    page.add_init_script(NOTE_PICTURES)

    def go(path, user=owner):
        sign_in(page, user)
        page.goto(live_server.url + path)
        return page

    return go
