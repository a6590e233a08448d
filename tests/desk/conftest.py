import pytest

from tests.desk.articles import sample
from tests.desk.desk_page import DeskPage


@pytest.fixture
def open_desk(page, live_server, sign_in, make_article, editor):
    """Opens an Analysis as an editor's article, on a server with no worker."""

    def opened(analysis):
        article = make_article(analysis, author=editor)
        sign_in(page, editor)
        page.goto(live_server.url + article.get_absolute_url())
        return DeskPage(page)

    return opened


@pytest.fixture
def desk(open_desk):
    return open_desk(sample())
