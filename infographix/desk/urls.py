from django.urls import path

from infographix.desk import calls, views

app_name = "desk"
urlpatterns = [
    path("", views.article_page, name="article"),
    path("text/", views.text_page, name="text"),
    path("analyse/", views.analyse_again, name="analyse"),
    path("desk/pulse", calls.pulse, name="pulse"),
    path("desk/state", calls.current_state, name="state"),
    path("desk/edit", calls.edit, name="edit"),
    path("desk/plots", calls.plots, name="plots"),
    path("desk/history", calls.history, name="history"),
    path("desk/stage", calls.stage, name="stage"),
    path("desk/title", calls.title, name="title"),
]
