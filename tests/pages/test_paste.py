from io import BytesIO

import docx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import escape

from infographix.articles.models import Article

JSON = {"Accept": "application/json"}


def word_file(text):
    document, file = docx.Document(), BytesIO()
    document.add_paragraph(text)
    document.save(file)
    return SimpleUploadedFile("story.docx", file.getvalue())


def test_text_is_stored_exactly_as_sent(as_owner):
    text = "\n  🎓 Loans\r\n\r\n40%\u00a0of <b>nurses</b> borrow.\t \n"
    response = as_owner.post("/", {"text": text})
    article = Article.objects.get()
    assert (article.text, article.title) == (text, "🎓 Loans")
    assert response.url == article.get_absolute_url()


def test_the_script_is_told_where_the_article_is(as_owner):
    response = as_owner.post("/", {"text": "40% of nurses borrow.", "title": "Mine"}, headers=JSON)
    assert response.json() == {"url": Article.objects.get(title="Mine").get_absolute_url()}


@pytest.mark.parametrize(
    ("text", "reason"),
    [(" \n ", "empty"), ("\n</textarea>" + "x" * 200_000, "the limit is 200,000")],
    ids=["blank", "long"],
)
def test_refused_text_is_kept_with_the_reason(as_owner, text, reason):
    response = as_owner.post("/", {"text": text, "title": "Kept"})
    assert response.status_code == 422
    assert reason in response.text
    assert f">\n{escape(text)}</textarea>" in response.text
    assert 'value="Kept"' in response.text
    assert not Article.objects.exists()


def test_text_is_kept_when_the_rate_limit_is_reached(as_owner, settings):
    settings.SUBMISSIONS_PER_MINUTE = 1
    as_owner.post("/", {"text": "First 5%."})
    response = as_owner.post("/", {"text": "Second 6%."})
    assert response.status_code == 429
    assert "Try again in" in response.text and "Second 6%.</textarea>" in response.text


def test_a_file_posted_with_the_form_becomes_the_article(as_owner):
    as_owner.post("/", {"text": "", "file": word_file("40% of cafés close early.")})
    assert Article.objects.get().text.strip() == "40% of cafés close early."


def test_an_unreadable_file_leaves_the_pasted_text(as_owner):
    response = as_owner.post("/", {"text": "My draft", "file": SimpleUploadedFile("story.pages", b"x")})
    assert response.status_code == 422
    assert "not supported" in response.text and "My draft</textarea>" in response.text


def test_reading_a_file_gives_its_text_and_stores_nothing(as_owner):
    response = as_owner.post("/read-file", {"file": SimpleUploadedFile("a.txt", "½ of cafés".encode("utf-16"))})
    assert response.json() == {"text": "½ of cafés"}
    assert not Article.objects.exists()


@pytest.mark.parametrize(
    ("content", "reason"),
    [(None, "No file"), (b"", "empty"), (b"x" * 20_000_001, "20 MB")],
    ids=["none", "empty", "large"],
)
def test_a_file_that_cannot_be_read_names_the_cause(as_owner, content, reason):
    response = as_owner.post("/read-file", {} if content is None else {"file": SimpleUploadedFile("a.txt", content)})
    assert response.status_code == 422
    assert reason in response.json()["error"]["message"]


def test_reading_files_is_rate_limited(as_owner, settings):
    settings.SUBMISSIONS_PER_MINUTE = 1
    statuses = [as_owner.post("/read-file", {"file": SimpleUploadedFile("a.txt", b"5%")}).status_code for _ in "ab"]
    assert statuses == [200, 429]


def test_recent_articles_are_only_those_one_may_see(client, article, owner, reporter):
    client.force_login(owner)
    assert article.title in client.get("/").text
    client.force_login(reporter)
    assert article.title not in client.get("/").text


@pytest.mark.parametrize("path", ["/", "/read-file"])
def test_a_stranger_is_sent_to_sign_in(client, db, path):
    assert client.post(path, {"text": "5% of cats"}).url.startswith("/accounts/sign-in/")
    assert not Article.objects.exists()
