from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from infographix import health, middleware
from infographix.articles import api

urlpatterns = [
    path("healthz", health.healthz, name="healthz"),
    path("readyz", health.readyz, name="readyz"),
    path("accounts/", include("infographix.accounts.urls")),
    # Django's own form would be a way round the limit on attempts.
    path(
        "admin/login/", RedirectView.as_view(pattern_name="accounts:sign_in", query_string=True), name="admin_sign_in"
    ),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls()),
    path("articles/<uuid:article_id>/", include("infographix.desk.urls")),
    path("", include("infographix.articles.urls")),
    path("", include("infographix.pages.urls")),
]

handler400 = middleware.bad_request
handler404 = middleware.not_found
handler500 = middleware.server_error
