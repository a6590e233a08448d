from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class ArticlesConfig(AppConfig):
    name = "infographix.articles"

    def ready(self) -> None:
        from infographix.accounts.roles import create_editors_group
        from infographix.database import copy_before_migrating

        pre_migrate.connect(copy_before_migrating, sender=self)
        post_migrate.connect(create_editors_group, sender=self)
