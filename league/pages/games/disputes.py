"""Listing, opening, arguing and closing disputes."""

from functools import cached_property, partial
from operator import attrgetter
from typing import Any

from django.forms import Form

from league.commands import disputes as commands
from league.pages.base import F, LeagueFormPage, LeaguePage
from league.pages.games.forms import CommentForm, DecisionForm, OpeningForm
from league.pages.paging import paged
from league.queries import disputes
from league.queries.dispute_subjects import subject_of, titles_of


class Disputes(LeaguePage):
    template = "games/disputes/list.html"
    section = "rulings"
    by_season = True

    def values(self) -> dict[str, Any]:
        """Those that are open are few, and are shown whatever their season."""
        waiting = disputes.disputes(self.viewer, status="open")
        read = partial(disputes.disputes, self.viewer, season=self.season)
        page = paged(self, lambda window: read(window=window), attrgetter("id"))
        return {
            "waiting": waiting,
            "closed": [each for each in page.items if each.status != "open"],
            "page": page,
            "titles": titles_of(self.viewer, [each.subject for each in (*waiting, *page.items)]),
        }


class Open(LeagueFormPage[OpeningForm]):
    template = "games/disputes/open.html"
    section = "rulings"
    form_class = OpeningForm

    def admit(self) -> None:
        self.viewer.as_disputant()
        self.subject = subject_of(self.viewer, self.request.GET.get("subject", ""))

    def values(self) -> dict[str, Any]:
        return {"subject": self.subject}

    def form_arguments(self) -> dict[str, Any]:
        return {
            "clubs": self.club_names if self.viewer.commissioner else {},
            "initial": {"club": self.viewer.club or next(iter(self.subject.clubs), None)},
        }

    def act(self, form: OpeningForm) -> str:
        return self.once(lambda: self._open(form))

    def _open(self, form: OpeningForm) -> str:
        opened = commands.open_dispute(self.viewer, self.subject.ref, **form.cleaned_data)
        self.say("The dispute is open.")
        return self.url("dispute", number=opened.id)


class _OfOne(LeagueFormPage[F]):
    section = "rulings"

    @cached_property
    def dispute(self) -> disputes.DisputeFile:
        return disputes.dispute_file(self.viewer, self.kwargs["number"])

    def values(self) -> dict[str, Any]:
        return {"dispute": self.dispute, "subject": subject_of(self.viewer, self.dispute.subject)}

    def done(self, message: str) -> str:
        self.say(message)
        return self.url("dispute", number=self.dispute.id)


class Dispute(_OfOne[CommentForm]):
    template = "games/disputes/dispute.html"
    form_class = CommentForm

    def values(self) -> dict[str, Any]:
        found = self.dispute
        return super().values() | {
            "told": {link.ref for link in found.why},
            "may_comment": self.viewer.has_part_in(found.parties),
            "may_withdraw": self.viewer.may_withdraw(found.by, found.club),
        }

    def act(self, form: CommentForm) -> str:
        return self.once(lambda: self._comment(form.cleaned_data["text"]))

    def _comment(self, text: str) -> str:
        commands.comment_on_dispute(self.viewer, self.dispute.id, text)
        return self.done("Your comment was added.")


class Decide(_OfOne[DecisionForm]):
    template = "games/disputes/decide.html"
    form_class = DecisionForm

    def admit(self) -> None:
        self.viewer.as_commissioner()

    def form_arguments(self) -> dict[str, Any]:
        ruling = self.request.GET.get("ruling")
        return {"initial": {"decision": "upheld", "ruling": ruling} if ruling else {}}

    def act(self, form: DecisionForm) -> str:
        decided = commands.decide_dispute(self.viewer, self.dispute.id, **form.cleaned_data)
        return self.done(f"The dispute was {decided.status}.")


class Withdraw(_OfOne[Form]):
    template = "games/disputes/withdraw.html"
    form_class = Form

    def admit(self) -> None:
        self.viewer.as_opener(self.dispute.by, self.dispute.club)

    def act(self, form: Form) -> str:
        commands.withdraw_dispute(self.viewer, self.dispute.id)
        return self.done("The dispute was withdrawn.")
