import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.utils import timezone

from infographix.accounts.models import ApiToken
from infographix.storable import one_line


def _digest(secret: str) -> str:
    # A token is 256 random bits, so a fast hash is enough.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def create(user: User, name: str) -> str:
    secret = f"ifx_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(user=user, name=one_line(name, 100), prefix=secret[:8], digest=_digest(secret))
    return secret


def owner_of(secret: str) -> User | None:
    token = ApiToken.objects.select_related("user").filter(digest=_digest(secret), user__is_active=True).first()
    if token is None:
        return None
    now = timezone.now()
    if token.last_used_at is None or now - token.last_used_at > timedelta(minutes=5):  # so that reads seldom write
        ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
    return token.user
