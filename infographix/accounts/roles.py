"""Everyone who can sign in is a reporter. Editors are a group, and administrators are Django's superusers."""

from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission, User
from django.core.exceptions import ValidationError

from extractor.errors import InputError

EDITORS = "Editors"
LOCAL_USERNAME = "local"


def is_editor(user: User) -> bool:
    return user.has_perm("articles.approve_article")


def display_name(user: User | None) -> str:
    """None stands for the model, which is the author of an article's first revision."""
    return "Infographix" if user is None else user.get_full_name() or user.get_username()


def create_editors_group(app_config: AppConfig, using: str, **kwargs: Any) -> None:
    """Receives `post_migrate`, perhaps before Django's own receiver has made the permissions."""
    create_permissions(app_config, verbosity=0, using=using)
    permissions = Permission.objects.using(using).filter(
        content_type__app_label="articles", codename__in=["approve_article", "change_housestyle"]
    )
    group, _ = Group.objects.using(using).get_or_create(name=EDITORS)
    if not group.permissions.exists():
        group.permissions.set(permissions)


def user_named(username: str) -> User:
    """The user, created without a password if need be. The local user can do everything."""
    try:
        User(username=username).clean_fields(exclude=["password"])
    except ValidationError:
        raise InputError("A user name has up to 150 letters, digits and @.+-_ and no spaces.") from None
    local = username == LOCAL_USERNAME and not settings.PUBLIC_URL
    defaults = {"password": make_password(None), "is_staff": local, "is_superuser": local}
    return User.objects.get_or_create(username=username, defaults=defaults)[0]
