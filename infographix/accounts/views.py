from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from infographix.accounts import limits, roles, tokens
from infographix.accounts.models import ApiToken
from infographix.refusals import RateLimited

SIGN_INS = "sign-in attempts"
PEOPLE_PER_ADDRESS = 30  # a newsroom often shares one address


def signed_in(request: HttpRequest) -> User:
    """`LoginRequiredMiddleware` has already turned strangers away."""
    return cast(User, request.user)


class SignIn(auth_views.LoginView):
    template_name = "accounts/sign_in.html"
    extra_context = {"local": not settings.PUBLIC_URL}

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            limits.spend(SIGN_INS, request.META["REMOTE_ADDR"], settings.SIGN_INS_PER_MINUTE * PEOPLE_PER_ADDRESS)
            limits.spend(SIGN_INS, self.account(), settings.SIGN_INS_PER_MINUTE)
        except RateLimited as error:
            # An unbound form, so that the password is not tried.
            context = self.get_context_data(form=self.get_form_class()(request), limited=error)
            return self.render_to_response(context, status=429, headers={"Retry-After": str(error.retry_after)})
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        limits.forgive(SIGN_INS, self.account())
        return super().form_valid(form)

    def account(self) -> str:
        return "user " + User.normalize_username(self.request.POST.get("username", "")[:200].strip()).casefold()


class ChangePassword(auth_views.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:account")

    def form_valid(self, form: Any) -> HttpResponse:
        messages.success(self.request, "Your password has been changed.")
        return super().form_valid(form)


@login_not_required
@require_GET
def local_sign_in(request: HttpRequest, key: str) -> HttpResponse:
    """The link that `serve` prints. It works until that `serve` stops."""
    if settings.LOCAL_SIGN_IN_KEY and constant_time_compare(key, settings.LOCAL_SIGN_IN_KEY):
        login(request, roles.user_named(roles.LOCAL_USERNAME))
    elif not request.user.is_authenticated:
        messages.error(request, "That link has expired. Each start of Infographix prints a new one.")
        return redirect(settings.LOGIN_URL)
    return redirect(settings.LOGIN_REDIRECT_URL)


@never_cache
@require_http_methods(["GET", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    secret = None
    if request.method == "POST":
        secret = tokens.create(user, request.POST.get("name", "").strip() or "Unnamed")
    context = {"secret": secret, "tokens": ApiToken.objects.filter(user=user), "is_editor": roles.is_editor(user)}
    return render(request, "accounts/account.html", context)


@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    token = get_object_or_404(ApiToken, user=signed_in(request), pk=token_id)
    token.delete()
    messages.success(request, f"The token “{token.name}” no longer works.")
    return redirect("accounts:account")
