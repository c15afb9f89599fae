from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Erasure",
            fields=[
                ("league", models.CharField(max_length=100, primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="HostKey",
            fields=[
                ("id", models.PositiveSmallIntegerField(primary_key=True, serialize=False)),
                ("secret", models.CharField(max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="VaultItem",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "league",
                        "name",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("league", models.CharField(max_length=100)),
                ("name", models.CharField(max_length=400)),
                ("value", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("league", models.CharField(max_length=100)),
                ("stream", models.CharField(max_length=200)),
                ("first", models.PositiveIntegerField()),
                ("last", models.PositiveIntegerField()),
                ("start", models.BinaryField()),
                ("head", models.BinaryField()),
                ("lines", models.BinaryField()),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("first", 1)), fields=["league", "id"], name="openings"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("stream", "first"), name="one_block_at_each_place"
                    )
                ],
            },
        ),
    ]
