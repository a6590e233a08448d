import uuid

import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

ADD_WORDS = "INSERT INTO articles_fts (rowid, words) VALUES (new.id, new.words);"
DROP_WORDS = "INSERT INTO articles_fts (articles_fts, rowid, words) VALUES ('delete', old.id, old.words);"
WORD_INDEX = {
    # SQLite drops a table's triggers when Django rebuilds it, so a migration that alters Vocabulary must re-add them.
    "sqlite": [
        "CREATE VIRTUAL TABLE articles_fts USING fts5"
        "(words, content=articles_vocabulary, content_rowid=id, tokenize=ascii, detail=none)",
        f"CREATE TRIGGER words_added AFTER INSERT ON articles_vocabulary BEGIN {ADD_WORDS} END",
        f"CREATE TRIGGER words_dropped AFTER DELETE ON articles_vocabulary BEGIN {DROP_WORDS} END",
        f"CREATE TRIGGER words_changed AFTER UPDATE ON articles_vocabulary BEGIN {DROP_WORDS} {ADD_WORDS} END",
    ],
    "postgresql": [
        "ALTER TABLE articles_vocabulary ADD COLUMN vector tsvector "
        "GENERATED ALWAYS AS (array_to_tsvector(string_to_array(words, ' '))) STORED",
        "CREATE INDEX words_vector ON articles_vocabulary USING gin (vector)",
    ],
}


def add_word_index(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in WORD_INDEX[editor.connection.vendor]:
        editor.execute(statement)


def drop_word_index(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "sqlite":  # PostgreSQL's goes with the table
        for trigger in ("words_added", "words_dropped", "words_changed"):
            editor.execute(f"DROP TRIGGER {trigger}")
        editor.execute("DROP TABLE articles_fts")


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Article",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("title", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deleted_at", models.DateTimeField(blank=True, null=True)),
                (
                    "revision_number",
                    models.PositiveIntegerField(default=0, help_text="The latest; 0 until the first analysis."),
                ),
                ("share_count", models.PositiveIntegerField(default=0)),
                ("chart_count", models.PositiveIntegerField(default=0)),
                (
                    "stage",
                    models.CharField(
                        choices=[("draft", "Draft"), ("in_review", "In review"), ("approved", "Approved")],
                        default="draft",
                        max_length=10,
                    ),
                ),
                ("shared", models.BooleanField(default=False, help_text="With everyone who can sign in.")),
                ("idempotency_key", models.CharField(blank=True, help_text="A digest of the key.", max_length=64)),
                ("request_digest", models.CharField(blank=True, max_length=64)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="articles",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "shared_with",
                    models.ManyToManyField(blank=True, related_name="shared_articles", to=settings.AUTH_USER_MODEL),
                ),
            ],
            options={
                "ordering": ["-updated_at", "id"],
                "permissions": [("approve_article", "Can review and approve articles")],
            },
        ),
        migrations.CreateModel(
            name="Worker",
            fields=[
                ("name", models.CharField(max_length=100, primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField()),
                ("problem", models.TextField(blank=True, help_text="Why it cannot load the model.")),
            ],
        ),
        migrations.CreateModel(
            name="Export",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("anchors", models.TextField()),
                ("facts", models.CharField(max_length=16)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="%(class)ss", to="articles.article"
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["at"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HouseStyle",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("data", models.TextField(help_text="The style's JSON.")),
                (
                    "updated_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("summary", models.CharField(max_length=300)),
                ("data", models.TextField(help_text="The snapshot's JSON. Not jsonb, which would reorder its keys.")),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="revisions", to="articles.article"
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        blank=True,
                        help_text="Empty for the model's output.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="Embed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("anchors", models.TextField()),
                ("facts", models.CharField(max_length=16)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("token", models.CharField(max_length=64, unique=True)),
                ("chart_key", models.CharField(max_length=100)),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="%(class)ss", to="articles.article"
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="articles.revision"
                    ),
                ),
            ],
            options={
                "ordering": ["at"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StageChange",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "stage",
                    models.CharField(
                        choices=[("draft", "Draft"), ("in_review", "In review"), ("approved", "Approved")],
                        max_length=10,
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stage_changes", to="articles.article"
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="articles.revision"
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Vocabulary",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("words", models.TextField()),
                ("article", models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="articles.article")),
            ],
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "article",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="articles.article",
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("queued", "Queued"), ("running", "Running"), ("done", "Done"), ("failed", "Failed")],
                        default="queued",
                        max_length=10,
                    ),
                ),
                ("turn", models.BigIntegerField(default=0, help_text="The lowest goes first; authors take turns.")),
                ("queued_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "claim",
                    models.UUIDField(
                        blank=True, help_text="Only the attempt that holds this may finish the job.", null=True
                    ),
                ),
                ("worker", models.CharField(blank=True, max_length=100)),
                ("lease_until", models.DateTimeField(blank=True, null=True)),
                ("progress", models.PositiveSmallIntegerField(default=0, help_text="In percent.")),
                ("error", models.TextField(blank=True)),
                ("text", models.TextField()),
                (
                    "requested_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="article",
            index=models.Index(fields=["deleted_at", "-updated_at", "id"], name="library_order"),
        ),
        migrations.AddConstraint(
            model_name="article",
            constraint=models.UniqueConstraint(
                condition=models.Q(("idempotency_key", ""), _negated=True),
                fields=("author", "idempotency_key"),
                name="submitted_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="revision",
            constraint=models.UniqueConstraint(fields=("article", "number"), name="numbered_once"),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(fields=["status", "turn", "queued_at"], name="queue_order"),
        ),
        migrations.RunPython(add_word_index, drop_word_index),
    ]
