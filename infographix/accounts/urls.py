from django.contrib.auth.views import LogoutView
from django.urls import path

from infographix.accounts import views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("sign-in/", views.SignIn.as_view(), name="sign_in"),
    path("sign-in/<str:key>/", views.local_sign_in, name="local_sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("password/", views.ChangePassword.as_view(), name="password"),
    path("tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
]
