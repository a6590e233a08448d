from django.urls import path

from infographix.pages import chart_editor, house_style, library, paste, poster

app_name = "pages"
urlpatterns = [
    path("", paste.paste, name="paste"),
    path("read-file", paste.read_file, name="read_file"),
    path("library/", library.articles, name="library"),
    path("articles/<uuid:article_id>/rename/", library.rename, name="rename"),
    path("articles/<uuid:article_id>/delete/", library.delete, name="delete"),
    path("articles/<uuid:article_id>/undelete/", library.undelete, name="undelete"),
    path("articles/<uuid:article_id>/erase/", library.erase, name="erase"),
    path("articles/<uuid:article_id>/chart-editor/preview", chart_editor.preview, name="chart_preview"),
    path("chart-editor/icons", chart_editor.icons, name="icons"),
    path("articles/<uuid:article_id>/poster/", poster.poster, name="poster"),
    path("articles/<uuid:article_id>/poster/preview", poster.preview, name="poster_preview"),
    path("house-style/", house_style.house_style, name="house_style"),
    path("house-style/preview", house_style.preview, name="house_style_preview"),
    path("house-style/remove/", house_style.remove, name="remove_house_style"),
]
