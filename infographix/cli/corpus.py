from typing import TextIO

import click

from infographix.cli._django import project


@click.command()
@click.argument("file", type=click.File("w", encoding="utf-8", atomic=True), default="-")
def command(file: TextIO) -> None:
    """Write the approved articles to FILE as a corpus for `train`."""
    with project():
        from infographix.articles.services import exports

        articles = list(exports.corpus(None))
        if not articles:
            raise click.ClickException("No article has been approved yet.")
        file.write("".join(articles))
        passages = sum(article.count("\n") for article in articles)
        click.echo(f"Approved articles: {len(articles):,}. Passages: {passages:,}.", err=True)
