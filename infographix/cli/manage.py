import click

from infographix.cli._django import project


@click.command(context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> None:
    """Run a Django command, such as createsuperuser, as manage.py would."""
    with project(migrate=arguments[:1] == ("createsuperuser",)):
        from django.core.management import execute_from_command_line

        execute_from_command_line(["infographix manage", *arguments])
