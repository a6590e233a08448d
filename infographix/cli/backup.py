from pathlib import Path

import click

from infographix.cli._django import project


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
def command(file: Path | None) -> None:
    """Write every article, revision and account to FILE, by default under INFOGRAPHIX_HOME/backups.

    The app may keep running.
    """
    with project(migrate=False):
        from infographix import backups, database

        if not database.is_set_up():
            raise click.ClickException("There is nothing to back up here. Check INFOGRAPHIX_HOME and DATABASE_URL.")
        database.refuse_if_newer()
        file = file or database.backup_path("infographix", backups.SUFFIX)
        if file.exists() and not backups.is_backup(file):
            raise click.ClickException(f"{file} exists and is not a backup, so it was left alone.")
        try:
            count = backups.write(file)
        except OSError as error:
            raise click.ClickException(f"Cannot write {file}: {error.strerror}") from error
        click.echo(f"Backed up {count:,} article{'s' * (count != 1)} to {file}")
