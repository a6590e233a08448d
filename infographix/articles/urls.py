from django.urls import path

from infographix.articles import views

app_name = "articles"
urlpatterns = [
    path("articles/<uuid:article_id>/sharing/", views.sharing, name="sharing"),
    path("articles/<uuid:article_id>/sharing/charts/<slug:key>/", views.publish, name="publish"),
    path("articles/<uuid:article_id>/sharing/links/<slug:token>/revoke/", views.revoke, name="revoke"),
    path("approved.jsonl", views.corpus, name="corpus"),
    path("embed/<slug:token>", views.embed, name="embed"),
    path("fonts/<str:name>", views.font, name="font"),
]
