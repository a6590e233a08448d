import click

from infographix.cli._django import project


@click.command()
@click.argument("user")
def command(user: str) -> None:
    """Print a new API token for USER, who is created as a reporter if need be.

    The user named "local" is the one whom the link from `serve` signs in.
    """
    with project():
        from infographix.accounts import roles, tokens

        click.echo(tokens.create(roles.user_named(user), "Command line"))
