"""A form for each kind of ruling. It is given its subject, and turns its fields into terms."""

from typing import Any, ClassVar, Literal

from django import forms

from league.commands.rulings import make_ruling
from league.pages.commissioner.actions import Done, PreviewedAction
from league.pages.commissioner.fields import club_choices, pick, tick
from league.pages.fields import ReasonField
from league.queries.choices import NamedFixture, named_fixture
from league.queries.clubs import club_player, shown_player
from league.queries.impact import Ruled
from league.queries.leagues import club_names
from league.wording import label
from rules.core.events import Json
from rules.season.rulings.games import MOST_GOALS
from rules.season.rulings.sanctions import MOST_GAMES, MOST_MONEY, MOST_POINTS


class RulingForm(PreviewedAction):
    kind: ClassVar[str]
    title: ClassVar[str]
    meaning: ClassVar[str]
    subject: ClassVar[Literal["game", "player", "ruling"] | None] = None
    """What has to be chosen before the form can be shown."""

    button, confirm = "Preview the ruling", "Confirm the ruling"
    subject_name = ""
    do_not_call_in_templates = True

    def prepare(self) -> None:
        self.fields |= self.own_fields() | {"reason": ReasonField()}

    def own_fields(self) -> dict[str, forms.Field]:
        return {}

    def terms(self, typed: Json) -> Json:
        return typed

    def preview(self, reason: str, **typed: Any) -> Ruled:
        return make_ruling(self.viewer, self.kind, reason, dry_run=True, **self.terms(typed))

    def run(self, reason: str, **typed: Any) -> Done:
        event = make_ruling(self.viewer, self.kind, reason, **self.terms(typed)).event
        if dispute := self.about.get("dispute"):
            page = self.address("dispute", dispute, ruling=event)
            return Done("The ruling is made. The dispute is open until you decide it.", then=page)
        return Done("The ruling is made.", then=self.address("office_rulings"))


def _number(title: str, least: int, most: int, help_text: str = "", **more: Any) -> forms.Field:
    return forms.IntegerField(
        label=title, min_value=least, max_value=most, help_text=help_text, **more
    )


def _week(help_text: str) -> forms.Field:
    return _number("Week", 1, 10_000, help_text, required=False)


class OnGame(RulingForm):
    subject = "game"
    fixture: NamedFixture

    def prepare(self) -> None:
        self.fixture = named_fixture(self.viewer, self.about["game"])
        self.subject_name = f"{self.fixture.name}, week {self.fixture.week}"
        super().prepare()

    def terms(self, typed: Json) -> Json:
        return typed | {"game": self.fixture.id}


class Void(OnGame):
    kind, title = "void", "Void a game"
    meaning = "Cancel its result and all that came of it: points, cards, injuries and money."


class Replay(OnGame):
    kind, title = "replay", "Order a replay"
    meaning = "Void a game and have it played again, with new dice or with the same ones."

    def own_fields(self) -> dict[str, forms.Field]:
        sheets = {
            f"orders_{club}": forms.CharField(
                label=f"Corrected orders for {name}",
                widget=forms.Textarea({"rows": 4}),
                required=False,
                help_text="Only with the same dice. Paste the team sheet that should have counted.",
            )
            for club, name in self.fixture.sides.items()
            if not self.fixture.is_board
        }
        return {
            "week": _week("With new dice. If you leave it out, the first that takes orders."),
            "same_dice": tick("Use the same dice", "It is played at once. Use it to mend orders."),
            **sheets,
        }

    def terms(self, typed: Json) -> Json:
        sheets = {club: typed.pop(f"orders_{club}", "") for club in self.fixture.sides}
        orders = {club: sheet for club, sheet in sheets.items() if sheet}
        return super().terms(typed) | {"orders": orders}


class Award(OnGame):
    kind, title = "award", "Award or correct a result"
    meaning = "Say what score a game counts with. Cards and injuries from it stand."

    def own_fields(self) -> dict[str, forms.Field]:
        sides, board = self.fixture.sides, self.fixture.is_board
        labels = {"score": "Wins for" if board else "Goals for"}
        labels |= {"places": "Place of"} if board else {"shootout": "Shoot-out goals for"}
        fields = {
            f"{term}_{club}": _number(f"{title} {name}", 0, MOST_GOALS, required=term == "score")
            for term, title in labels.items()
            for club, name in sides.items()
        }
        return fields if board else fields | {"overtime": tick("It went to extra time or overtime")}

    def terms(self, typed: Json) -> Json:
        for term in ("score", "places", "shootout"):
            figures = [typed.pop(f"{term}_{club}", None) for club in self.fixture.sides]
            typed[term] = [each for each in figures if each is not None] or None
        return super().terms(typed)


class Postpone(OnGame):
    kind, title = "postpone", "Postpone a game"
    meaning = "Put a game off to a later week."

    def own_fields(self) -> dict[str, forms.Field]:
        return {"week": _week("If you leave it out, the week after its own.")}


class Dispense(OnGame):
    kind, title = "dispensation", "Grant a dispensation"
    meaning = "Excuse a club from any fine for fielding a weak side in one game."

    def own_fields(self) -> dict[str, forms.Field]:
        return {"club": pick("Club", self.fixture.sides.items())}


class Deduct(RulingForm):
    kind, title = "deduct_points", "Deduct points"
    meaning = "Take points from a club in this season's table, or give them back."

    def own_fields(self) -> dict[str, forms.Field]:
        points = _number("Points", -MOST_POINTS, MOST_POINTS, "A minus sign gives points back.")
        return {"club": pick("Club", club_choices(self.viewer)), "points": points}


class Fine(RulingForm):
    kind, title = "fine", "Fine a club"
    meaning = "Take money from a club, or give a fine back."

    def own_fields(self) -> dict[str, forms.Field]:
        amount = _number("Amount", -MOST_MONEY, MOST_MONEY, "A minus sign gives money back.")
        return {"club": pick("Club", club_choices(self.viewer)), "amount": amount}


class SwapNations(RulingForm):
    kind, title = "swap_nations", "Swap two clubs' nations"
    meaning = "Do it only once both managers have agreed."

    def own_fields(self) -> dict[str, forms.Field]:
        clubs = club_choices(self.viewer)
        return {"club": pick("Club", clubs), "partner": pick("The other club", clubs)}


class OnPlayer(RulingForm):
    subject = "player"

    def prepare(self) -> None:
        row = club_player(self.viewer, self.about["player"])
        self.player, self.club = shown_player(self.viewer, row), row.club
        self.subject_name = f"{row.name}, {club_names(self.viewer)[row.club]}"
        super().prepare()

    def terms(self, typed: Json) -> Json:
        return typed | {"club": self.club, "player": str(self.player.id)}


class Suspend(OnPlayer):
    kind, title = "suspend", "Suspend a player"
    meaning = "Ban a player for some games, or shorten his ban."

    def own_fields(self) -> dict[str, forms.Field]:
        advice = f"He has {self.player.suspended_for} to serve now. A minus sign lifts that many."
        return {"games": _number("Games", -MOST_GAMES, MOST_GAMES, advice)}


class CorrectInjury(OnPlayer):
    kind, title = "correct_injury", "Correct an injury"
    meaning = "Say how many games a player is still to miss."

    def own_fields(self) -> dict[str, forms.Field]:
        advice = f"It is {self.player.injured_for} now. With 0, he is fit."
        return {"games": _number("Games to miss", 0, MOST_GAMES, advice)}


class CorrectPlayer(OnPlayer):
    kind, title = "correct_player", "Correct a player"
    meaning = "Mend a name, a position or a rating that was entered wrongly."

    def own_fields(self) -> dict[str, forms.Field]:
        player = self.player
        ratings = player.card | player.counters | (player.hidden or {})
        values = ratings | {"name": player.name, "position": player.position}
        return {
            key: (forms.IntegerField if isinstance(values[key], int) else forms.CharField)(
                label=label(key),
                initial=values[key],
                show_hidden_initial=True,
                help_text="A hidden rating." if key in (player.hidden or {}) else "",
            )
            for key in dict.fromkeys(("name", "position", *ratings))
            if type(values[key]) in (int, str) and values[key] != ""
        }

    def terms(self, typed: Json) -> Json:
        changed = {key: typed[key] for key in self.changed_data if key in typed}
        own = {key: changed.pop(key, None) for key in ("name", "position")}
        return super().terms(own | {"ratings": changed})


class Reverse(RulingForm):
    kind, title, subject = "reverse", "Reverse a ruling", "ruling"
    meaning = "Undo an earlier ruling. Both stay in the league's record."

    def terms(self, typed: Json) -> Json:
        return {"ruling": self.about["ruling"]}


_ON_GAMES = (Void, Replay, Award, Postpone, Dispense)
_OTHERS = (Deduct, Fine, SwapNations, Suspend, CorrectInjury, CorrectPlayer, Reverse)
RULING_FORMS: dict[str, type[RulingForm]] = {form.kind: form for form in (*_ON_GAMES, *_OTHERS)}
