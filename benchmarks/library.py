"""The library's pages with 100 articles and with 10,000, in one run.

python -m benchmarks.library FOLDER_OF_ARTICLES [--services]
"""

import statistics
from pathlib import Path

import click

from benchmarks import newsroom

FILL = """
from pathlib import Path
from django.contrib.auth.models import User
from django.db import connection
from infographix.articles.models import Article, Job, Vocabulary
from infographix.articles.word_index import words_in
texts = [file.read_text(encoding="utf-8") for file in sorted(Path({folder!r}).glob("*.txt"))]
people = list(User.objects.order_by("pk"))
numbers = range(Article.objects.count(), {total})
stages = ["draft", "in_review", "approved"]
articles = Article.objects.bulk_create(
    Article(author=people[n % len(people)], title=f"Story {{n}}", shared=n % 2, stage=stages[n % 3]) for n in numbers
)
Job.objects.bulk_create(
    (
        Job(article=article, requested_by=article.author, status="done", text=f"{{texts[n % len(texts)]}} slug{{n}}x")
        for n, article in zip(numbers, articles)
    ),
    batch_size=200,
)
words = [" ".join(words_in(text)) for text in texts]
Vocabulary.objects.bulk_create(
    (Vocabulary(article=each, words=f"{{words[n % len(texts)]}} slug{{n}}x") for n, each in zip(numbers, articles)),
    batch_size=200,
)
if connection.vendor == "postgresql":
    connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have by now
"""
PAGES = {
    "first page": "/library/",
    "second page": "/library/?page=2",
    "by stage": "/library/?stage=approved",
    "search, a common word": "/library/?q=percent",
    "search, a word in one article": "/library/?q=slug42x",
    "API list": "/api/v1/articles",
}
FEW, REPEATS = 100, 15


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--articles", default=10_000, show_default=True)
@click.option("--services", is_flag=True, help="Use PostgreSQL and Redis.")
def main(folder: Path, articles: int, services: bool) -> None:
    medians: dict[str, list[float]] = {name: [] for name in PAGES}
    with newsroom.running(services, "--only", "web") as server:
        reader = newsroom.people(server, 5)[0]
        for total in (FEW, articles):
            newsroom.in_shell(server, FILL.format(folder=str(folder), total=total))
            for name, path in PAGES.items():
                visits = [newsroom.timed(reader, path) for _ in range(REPEATS)]
                assert all(response.status_code == 200 for _, response in visits), path
                medians[name].append(statistics.median(milliseconds for milliseconds, _ in visits))
    for name, (few, many) in medians.items():
        click.echo(f"{name}: {few:.0f} ms with {FEW}, {many:.0f} ms with {articles:,} ({many / few:.1f}×)")


if __name__ == "__main__":
    main()
