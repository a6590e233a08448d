from pathlib import Path

import click

from infographix.cli._django import project


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Go ahead even if there are articles here.")
def command(file: Path, replace: bool) -> None:
    """Replace all data with the backup in FILE. Stop the app first, on every machine.

    What was here is first backed up under INFOGRAPHIX_HOME/backups.
    """
    with project(migrate=False, alone=True):
        from django.conf import settings
        from django.contrib.auth.models import User

        from infographix import backups, database
        from infographix.articles.models import Article
        from infographix.articles.services import workers

        count = backups.check(file)
        if aside := database.set_aside_if_corrupt():
            click.echo(f"The database was damaged, and has been moved to {aside}")
        database.migrate()
        if settings.REDIS_URL and workers.alive().exists():
            raise click.ClickException("A worker is still using this database. Stop it first.")
        if Article.objects.exists() and not replace:
            raise click.ClickException("There are articles here already. Add --replace to replace them.")
        if User.objects.exists():
            backups.write(before := database.backup_path("before-restore", backups.SUFFIX))
            click.echo(f"What was here is now in {before}")
        backups.restore(file)
        click.echo(f"Restored {count:,} article{'s' * (count != 1)}.")
