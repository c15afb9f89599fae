"""What a league adds for itself: its own awards, payments and friendlies."""

from typing import Any

from django import forms

from league.commands import friendlies, house_awards
from league.commands.payments import make_payment
from league.pages.commissioner.actions import Action
from league.pages.commissioner.base import OfficePage, has_extras
from league.pages.commissioner.fields import club_choices, pick, tick
from league.pages.commissioner.options import RuleChanging, starts
from league.pages.fields import ReasonField
from league.queries.choices import coming_friendlies
from league.queries.honours import awards
from league.queries.leagues import league_row
from rules.core.words import money
from rules.season.names import LONGEST_NAME
from rules.season.rulings.sanctions import MOST_MONEY


class AddAward(RuleChanging):
    button = "Add the award"

    name = forms.CharField(label="Name of the award", max_length=LONGEST_NAME)
    decided_by = forms.ChoiceField(
        choices=[("commissioner", "Your choice"), ("vote", "The managers' vote")]
    )
    prize = forms.IntegerField(initial=0, min_value=0, max_value=MOST_MONEY)

    def prepare(self) -> None:
        divisions = league_row(self.viewer).divisions
        if divisions[1:]:
            self.fields["division"] = pick(
                "Open to", enumerate(divisions, start=1), blank="Every club", required=False
            )
        super().prepare()

    def run(self, division: str = "", **award: Any) -> str:
        only = int(division) if division else None
        change = house_awards.add_award(self.viewer, division=only, **award)
        return f"{award['name']} is given {starts(change)}."


class RetireAward(RuleChanging):
    button = "Retire the award"

    def prepare(self) -> None:
        self.awards = [each for each in awards(self.viewer) if each.decided_by != "record"]
        self.fields["award"] = pick("Award", [(each.key, each.name) for each in self.awards])
        super().prepare()

    def run(self, **retired: Any) -> str:
        change = house_awards.retire_award(self.viewer, **retired)
        return f"The award is retired {starts(change)}. Its past winners keep it."


class Pay(Action):
    button = "Make the payment"

    amount = forms.IntegerField(min_value=1, max_value=MOST_MONEY)
    label = forms.CharField(label="What it is for", help_text="It goes in each club's ledger.")

    def prepare(self) -> None:
        clubs = club_choices(self.viewer)
        for name, label in (("payer", "From"), ("payee", "To")):
            self.fields[name] = pick(label, clubs, blank="The league", required=False)
        self.order_fields(["payer", "payee"])

    def run(self, payer: str, payee: str, amount: int, label: str) -> str:
        make_payment(self.viewer, amount, label, payer=payer or None, payee=payee or None)
        return f"{money(amount)} is paid. To undo it, pay it back."


class ScheduleFriendly(Action):
    button = "Schedule the friendly"

    week = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=10_000,
        help_text="If you leave it out, the first that takes orders.",
    )
    neutral = tick("On neutral ground")

    def prepare(self) -> None:
        clubs = club_choices(self.viewer)
        self.fields |= {"home": pick("Home", clubs), "away": pick("Away", clubs)}
        self.order_fields(["home", "away"])

    def run(self, **friendly: Any) -> str:
        game = friendlies.schedule_friendly(self.viewer, **friendly)
        return f"{game.home_name} will play {game.away_name} in week {game.week}."


class CancelFriendly(Action):
    button = "Cancel the friendly"

    def prepare(self) -> None:
        self.coming = coming_friendlies(self.viewer)
        choices = [(each.id, f"{each.name}, week {each.week}") for each in self.coming]
        self.fields |= {"game": pick("Friendly", choices), "reason": ReasonField()}

    def run(self, game: str, reason: str) -> str:
        friendlies.cancel_friendly(self.viewer, game, reason)
        return "The friendly is cancelled."


class Extras(OfficePage):
    template = "commissioner/extras.html"
    actions = (AddAward, RetireAward, Pay, ScheduleFriendly, CancelFriendly)

    def values(self) -> dict[str, Any]:
        return {"sport": self.sport, "has_extras": has_extras(self.sport)}
