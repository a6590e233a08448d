from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ArticlesConfig(AppConfig):
    name = "infographix.articles"

    def ready(self) -> None:
        from infographix.accounts.roles import create_editors_group

        post_migrate.connect(create_editors_group, sender=self)
