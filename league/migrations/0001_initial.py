import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Account",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                ("name", models.TextField()),
                ("email", models.EmailField(blank=True, max_length=254, null=True, unique=True)),
                ("founder", models.BooleanField(default=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Allowance",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "hour",
                        "digest",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("hour", models.DateTimeField()),
                ("digest", models.CharField(max_length=64)),
                ("spent", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="HostedLeague",
            fields=[
                ("slug", models.CharField(max_length=50, primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Installation",
            fields=[
                ("id", models.PositiveSmallIntegerField(primary_key=True, serialize=False)),
                ("release", models.TextField()),
                ("migrations", models.JSONField()),
                ("shape", models.CharField(max_length=64)),
                ("rolled_back_to", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=50)),
                ("task", models.JSONField()),
                ("by", models.TextField()),
                ("is_batch", models.BooleanField(default=False)),
                ("asker", models.JSONField(null=True)),
                ("is_private", models.BooleanField(default=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("waiting", "Waiting"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=20,
                    ),
                ),
                ("done", models.PositiveBigIntegerField(default=0)),
                ("total", models.PositiveBigIntegerField(default=0)),
                ("step", models.TextField(blank=True)),
                ("result", models.JSONField(null=True)),
                ("problem", models.JSONField(null=True)),
                ("attempts", models.PositiveIntegerField(default=1)),
                ("holder", models.UUIDField(null=True)),
                ("lease_until", models.DateTimeField(null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("finished_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="KeyedWrite",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("request", models.CharField(max_length=64)),
                ("answer", models.BinaryField(null=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Outage",
            fields=[
                ("since", models.DateTimeField(primary_key=True, serialize=False)),
                ("until", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                ("name", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("at", models.DateTimeField()),
                ("patience", models.DurationField()),
            ],
        ),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("onward", models.TextField(blank=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Cursor",
            fields=[
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="league.hostedleague",
                    ),
                ),
                ("seq", models.PositiveIntegerField(default=0)),
                ("weeks_seq", models.PositiveIntegerField(default=0)),
                ("weeks_waiting", models.BooleanField(default=False)),
                ("hour_ends", models.DateTimeField(null=True)),
                ("reports_this_hour", models.PositiveIntegerField(default=0)),
                ("reminded_of", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="LeagueRow",
            fields=[
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="league.hostedleague",
                    ),
                ),
                ("name", models.TextField()),
                ("rulebook", models.CharField(max_length=200)),
                ("revision", models.PositiveIntegerField()),
                ("time_zone", models.TextField()),
                ("public", models.BooleanField()),
                ("predictable", models.BooleanField()),
                ("rehearsal", models.BooleanField()),
                ("divisions", models.JSONField()),
                ("options", models.JSONField()),
                ("next_options", models.JSONField()),
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                ("weeks", models.PositiveIntegerField()),
                ("locked", models.BooleanField()),
                ("has_questions", models.BooleanField()),
                ("turn", models.PositiveIntegerField()),
                ("schedule", models.TextField(blank=True)),
                ("play_early", models.BooleanField()),
                ("uses_beacon", models.BooleanField()),
                ("paused", models.TextField(blank=True)),
                ("deadline", models.DateTimeField(db_index=True, null=True)),
                ("beacon_round", models.TextField(blank=True)),
                ("beacon_value", models.TextField(blank=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Setback",
            fields=[
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="league.hostedleague",
                    ),
                ),
                ("deadline", models.DateTimeField()),
                ("since", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="league.hostedleague",
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("shape", models.TextField()),
                ("checksum", models.BigIntegerField()),
                ("state", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="CompetitionRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "season",
                        "competition",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("competition", models.CharField(max_length=200)),
                ("number", models.PositiveIntegerField()),
                ("state", models.JSONField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CommentRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "dispute",
                        "seq",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("dispute", models.PositiveIntegerField()),
                ("seq", models.PositiveIntegerField()),
                ("by", models.TextField()),
                ("text", models.TextField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ClubRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "slug",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("slug", models.CharField(max_length=200)),
                ("number", models.PositiveIntegerField()),
                ("name", models.TextField()),
                ("kind", models.TextField()),
                ("division", models.PositiveIntegerField()),
                ("balance", models.BigIntegerField()),
                ("players", models.PositiveIntegerField()),
                ("managed", models.BooleanField()),
                ("counters", models.JSONField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CheckpointRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "seq",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("shape", models.TextField()),
                ("state", models.BinaryField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ChartsRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "digest",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("texts", models.JSONField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="DisputeRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("by", models.TextField()),
                ("club", models.CharField(max_length=200)),
                ("subject", models.TextField()),
                ("parties", models.JSONField()),
                ("reason", models.TextField()),
                ("audit", models.JSONField()),
                ("status", models.TextField()),
                ("closed_by", models.TextField(blank=True)),
                ("grounds", models.TextField(blank=True)),
                ("ruling", models.PositiveIntegerField(null=True)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="EmailLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("email", models.EmailField(max_length=254)),
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="FailureRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "entry",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("entry", models.PositiveIntegerField()),
                ("club", models.CharField(max_length=200)),
                ("lot", models.PositiveIntegerField(null=True)),
                ("amount", models.BigIntegerField(null=True)),
                ("field", models.TextField(blank=True)),
                ("reason", models.TextField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HeldUpload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("batch", models.CharField(db_index=True, max_length=32)),
                ("name", models.TextField()),
                ("content", models.BinaryField()),
                ("expires_at", models.DateTimeField(db_index=True)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HonourRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "entry",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("entry", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField()),
                ("kind", models.TextField()),
                ("honour", models.TextField()),
                ("name", models.TextField()),
                ("club", models.CharField(max_length=200)),
                ("player", models.PositiveIntegerField(null=True)),
                ("winner", models.TextField()),
                ("citation", models.TextField(blank=True)),
                ("prize", models.BigIntegerField()),
                ("reported", models.BooleanField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="InterventionRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "seq",
                        "by",
                        "kind",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("by", models.CharField(max_length=200)),
                ("kind", models.CharField(max_length=200)),
                ("deed", models.TextField()),
                ("game", models.CharField(blank=True, max_length=200)),
                ("reason", models.TextField(blank=True)),
                ("clubs", models.JSONField()),
                ("authors_club", models.CharField(blank=True, max_length=200)),
                ("own", models.BooleanField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("by", models.TextField()),
                ("role", models.TextField()),
                ("club", models.TextField(blank=True)),
                ("email", models.EmailField(blank=True, max_length=254)),
                ("mailed", models.BooleanField()),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StoredPlan",
            fields=[
                (
                    "job",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="plan",
                        serialize=False,
                        to="league.job",
                    ),
                ),
                ("compressed", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="LuckSums",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "game",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.CharField(max_length=200)),
                ("season", models.PositiveIntegerField()),
                ("summary", models.BinaryField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="MemberRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("commissioner", models.BooleanField()),
                ("auditor", models.BooleanField()),
                ("club", models.CharField(blank=True, max_length=200)),
                ("books_open", models.BooleanField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Subscription",
            fields=[
                (
                    "membership",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="league.membership",
                    ),
                ),
                ("muted", models.JSONField(default=list)),
                (
                    "calendar_digest",
                    models.CharField(blank=True, max_length=64, null=True, unique=True),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Channel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("service", models.TextField()),
                ("encrypted_url", models.TextField()),
                ("encrypted_secret", models.TextField()),
                ("muted", models.JSONField(default=list)),
                ("since", models.PositiveIntegerField()),
                ("stopped", models.TextField(blank=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.membership",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.TextField(unique=True)),
                ("uid", models.UUIDField(default=uuid.uuid4)),
                ("address", models.TextField(blank=True)),
                ("kind", models.TextField()),
                ("subject", models.TextField()),
                ("body", models.TextField(blank=True)),
                (
                    "status",
                    models.TextField(
                        choices=[("waiting", "Waiting"), ("sent", "Sent"), ("failed", "Failed")],
                        default="waiting",
                    ),
                ),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("problem", models.TextField(blank=True)),
                ("queued_at", models.DateTimeField()),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("retry_at", models.DateTimeField(null=True)),
                ("leased_until", models.DateTimeField(null=True)),
                (
                    "channel",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.channel",
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
                (
                    "membership",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.membership",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MilestoneRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "player",
                        "entry",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("player", models.PositiveIntegerField()),
                ("entry", models.PositiveIntegerField()),
                ("kind", models.TextField()),
                ("club", models.CharField(blank=True, max_length=200)),
                ("detail", models.TextField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="NationRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "nation",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("nation", models.CharField(max_length=200)),
                ("run_by", models.CharField(blank=True, max_length=200)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="OrdersRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "game",
                        "club",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.CharField(max_length=200)),
                ("club", models.CharField(max_length=200)),
                ("standing", models.BooleanField()),
                ("sealed_by", models.PositiveIntegerField()),
                ("seal", models.TextField()),
                ("by", models.TextField()),
                ("at", models.TextField()),
                ("salt", models.TextField(blank=True)),
                ("text", models.TextField(blank=True)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PlacesRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "season",
                        "week",
                        "division",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("division", models.PositiveIntegerField()),
                ("clubs", models.JSONField()),
                ("played", models.PositiveIntegerField()),
                ("zones", models.JSONField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlayerRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("club", models.CharField(blank=True, max_length=200)),
                ("name", models.TextField()),
                ("position", models.TextField()),
                ("card", models.JSONField()),
                ("hidden", models.JSONField()),
                ("counters", models.JSONField()),
                ("disciplinary_points", models.PositiveIntegerField()),
                ("injured_for", models.PositiveIntegerField()),
                ("suspended_for", models.PositiveIntegerField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PostingRow",
            fields=[
                ("entry", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                ("kind", models.TextField()),
                ("reason", models.TextField()),
                ("rule", models.TextField(blank=True)),
                ("cause", models.CharField(max_length=200)),
                ("cancelled_by", models.PositiveIntegerField(null=True)),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "entry",
                        "account",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("account", models.CharField(max_length=200)),
                ("amount", models.BigIntegerField()),
                ("corrects", models.PositiveIntegerField(null=True)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PublishedForecast",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "season",
                        "week",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                ("turn", models.PositiveIntegerField()),
                ("events", models.PositiveIntegerField()),
                ("forecast", models.JSONField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RecordsRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "competition",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("competition", models.CharField(blank=True, max_length=200)),
                ("open_season", models.PositiveIntegerField()),
                ("sums", models.BinaryField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ReportRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("game", models.CharField(max_length=200)),
                ("home", models.CharField(max_length=200)),
                ("away", models.CharField(max_length=200)),
                ("by", models.TextField()),
                ("side", models.CharField(blank=True, max_length=200)),
                ("report", models.JSONField()),
                ("status", models.TextField()),
                ("answered_by", models.TextField(blank=True)),
                ("own", models.BooleanField(default=False)),
                ("reason", models.TextField(blank=True)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RuleChangeRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("by", models.TextField()),
                ("reason", models.TextField(blank=True)),
                ("at_once", models.BooleanField()),
                ("starts", models.PositiveIntegerField()),
                ("differences", models.JSONField()),
                ("replaced", models.JSONField()),
                ("status", models.TextField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RulingRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "entry",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("entry", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                ("kind", models.TextField()),
                ("by", models.TextField()),
                ("reason", models.TextField()),
                ("terms", models.JSONField()),
                ("origin", models.PositiveIntegerField()),
                ("reversed_by", models.PositiveIntegerField(null=True)),
                ("stands", models.BooleanField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="SaleRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "entry",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("entry", models.PositiveIntegerField()),
                ("lot", models.PositiveIntegerField()),
                ("player", models.PositiveIntegerField()),
                ("seller", models.CharField(blank=True, max_length=200)),
                ("reserve", models.BigIntegerField()),
                ("buyer", models.CharField(blank=True, max_length=200)),
                ("price", models.BigIntegerField(null=True)),
                ("reason", models.TextField(blank=True)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="SealRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "sealed_by",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("sealed_by", models.PositiveIntegerField()),
                ("subject", models.CharField(max_length=200)),
                ("club", models.CharField(max_length=200)),
                ("seal", models.CharField(max_length=200)),
                ("by", models.TextField()),
                ("at", models.TextField()),
                ("text", models.TextField(blank=True)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SignInLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField(db_index=True)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sign_in_links",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StandingRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "season",
                        "division",
                        "place",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("division", models.PositiveIntegerField()),
                ("place", models.PositiveIntegerField()),
                ("club", models.CharField(max_length=200)),
                ("played", models.PositiveIntegerField()),
                ("won", models.PositiveIntegerField()),
                ("drawn", models.PositiveIntegerField()),
                ("lost", models.PositiveIntegerField()),
                ("lost_in_overtime", models.PositiveIntegerField()),
                ("overall", models.PositiveIntegerField(null=True)),
                ("goals_for", models.PositiveIntegerField()),
                ("goals_against", models.PositiveIntegerField()),
                ("points", models.IntegerField()),
                ("adjustment", models.IntegerField()),
                ("decided_by", models.TextField(blank=True)),
                ("final", models.BooleanField()),
                ("reported", models.BooleanField(default=False)),
                ("former_division", models.TextField(blank=True)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StatRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "season",
                        "competition",
                        "club",
                        "player",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("competition", models.CharField(max_length=200)),
                ("club", models.CharField(max_length=200)),
                ("player", models.PositiveIntegerField()),
                ("name", models.TextField()),
                ("games", models.PositiveIntegerField()),
                ("stats", models.JSONField()),
                ("private", models.JSONField()),
                ("reported", models.BooleanField(default=False)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("role", models.TextField(blank=True)),
                ("issued_by", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="channel",
            name="token",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="league.token",
            ),
        ),
        migrations.CreateModel(
            name="TradeRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("club", models.CharField(max_length=200)),
                ("partner", models.CharField(max_length=200)),
                ("gives", models.JSONField()),
                ("takes", models.JSONField()),
                ("agreed", models.BooleanField()),
                ("status", models.TextField()),
                ("reason", models.TextField(blank=True)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="WeekRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "seq",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("head", models.CharField(max_length=64)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="WeekStartRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "first",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("first", models.PositiveIntegerField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZEventRow",
            fields=[
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "entry",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("entry", models.PositiveIntegerField()),
                ("fact", models.JSONField()),
                ("immune", models.JSONField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BatchCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("by", models.TextField()),
                ("kind", models.CharField(max_length=50)),
                ("day", models.DateField()),
                ("used", models.PositiveIntegerField(default=0)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("league", "by", "kind"), name="one_count_of_a_kind"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="AbsenceRow",
            fields=[
                ("entry", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                ("kind", models.TextField()),
                ("reason", models.TextField()),
                ("rule", models.TextField(blank=True)),
                ("cause", models.CharField(max_length=200)),
                ("cancelled_by", models.PositiveIntegerField(null=True)),
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "entry",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("club", models.CharField(max_length=200)),
                ("player", models.PositiveIntegerField()),
                ("name", models.TextField()),
                ("games", models.PositiveIntegerField()),
                ("games_left", models.PositiveIntegerField()),
                ("competition", models.CharField(blank=True, max_length=200)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["league", "season", "entry"], name="absences")],
            },
        ),
        migrations.CreateModel(
            name="GameRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "game",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.CharField(max_length=200)),
                ("season", models.PositiveIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("week", models.PositiveIntegerField()),
                ("round", models.PositiveIntegerField()),
                ("competition", models.TextField()),
                ("phase", models.TextField(blank=True)),
                ("neutral", models.BooleanField()),
                ("division", models.PositiveIntegerField(null=True)),
                ("home", models.CharField(max_length=200)),
                ("away", models.CharField(max_length=200)),
                ("seats", models.JSONField(null=True)),
                ("places", models.JSONField(null=True)),
                ("board", models.CharField(blank=True, max_length=200)),
                ("first", models.PositiveIntegerField(null=True)),
                ("last", models.PositiveIntegerField(null=True)),
                ("date", models.DateField(null=True)),
                ("stage", models.TextField()),
                ("commitment", models.TextField(blank=True)),
                ("score", models.JSONField(null=True)),
                ("overtime", models.BooleanField()),
                ("shootout", models.JSONField(null=True)),
                ("reported", models.BooleanField()),
                ("closed_by", models.PositiveIntegerField(null=True)),
                ("corrected", models.BooleanField()),
                ("replays", models.CharField(blank=True, max_length=200)),
                ("replaced_by", models.CharField(blank=True, max_length=200)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["league", "season", "number"], name="calendar")],
            },
        ),
        migrations.CreateModel(
            name="Chunk",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("part", models.BinaryField(null=True)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("lease_until", models.DateTimeField(null=True)),
                (
                    "job",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chunks",
                        to="league.job",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("job", "number"), name="one_of_each_chunk")
                ],
            },
        ),
        migrations.CreateModel(
            name="LinkRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "seq",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("type", models.TextField()),
                ("subject", models.CharField(blank=True, max_length=200)),
                ("cause", models.CharField(blank=True, max_length=200)),
                ("about", models.PositiveIntegerField(null=True)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.hostedleague",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["league", "cause"], name="effects"),
                    models.Index(
                        condition=models.Q(("about__isnull", False)),
                        fields=["league", "about"],
                        name="sequels",
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(
                fields=("league", "number"), name="one_account_a_member"
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(
                fields=("league", "account"), name="one_member_an_account"
            ),
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(
                condition=models.Q(("status", "waiting")), fields=["channel", "id"], name="outbox"
            ),
        ),
        migrations.AddIndex(
            model_name="milestonerow",
            index=models.Index(fields=["league", "kind", "entry"], name="milestones"),
        ),
        migrations.AddIndex(
            model_name="ordersrow",
            index=models.Index(condition=models.Q(("text", "")), fields=["league"], name="sealed"),
        ),
        migrations.AddIndex(
            model_name="playerrow",
            index=models.Index(fields=["league", "club"], name="squads"),
        ),
        migrations.AddIndex(
            model_name="postingrow",
            index=models.Index(fields=["league", "account", "entry"], name="statements"),
        ),
        migrations.AddIndex(
            model_name="postingrow",
            index=models.Index(fields=["league", "season", "entry"], name="postings"),
        ),
        migrations.AddIndex(
            model_name="reportrow",
            index=models.Index(fields=["league", "season"], name="reports"),
        ),
        migrations.AddIndex(
            model_name="sealrow",
            index=models.Index(fields=["league", "seal"], name="seals"),
        ),
        migrations.AddIndex(
            model_name="statrow",
            index=models.Index(fields=["league", "player"], name="careers"),
        ),
        migrations.AddConstraint(
            model_name="token",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("league__isnull", False),
                    models.Q(("issued_by", ""), ("role", "")),
                    _connector="OR",
                ),
                name="issued_tokens_are_limited",
            ),
        ),
        migrations.AddIndex(
            model_name="zeventrow",
            index=models.Index(fields=["league", "season", "entry"], name="z_events"),
        ),
    ]
