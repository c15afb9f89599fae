"""What every page is built on."""

from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from http import HTTPStatus
from typing import Any, Generic, TypeVar
from uuid import uuid4

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.views import View

from league.access.admission import viewer_of
from league.access.models import Token
from league.access.viewer import Forbidden, SignInNeeded, Viewer
from league.api.problems import status_of
from league.hosting import no_such_league
from league.pages import cookies
from league.pages.navigation import navigation
from league.pages.refusals import name_subjects
from league.pages.responses import guard, refusal_page, render_page
from league.projections.models import LeagueRow
from league.queries import leagues
from league.queries.paging import LAST_EVENT
from league.queries.people import member_names
from league.tickets import ticket_for
from rules.core.errors import NotFound, Refused
from rules.season.sport import Sport

F = TypeVar("F", bound=BaseForm)
R = TypeVar("R", bound=str | HttpResponseBase | None)


class Page(View):
    """A template, and the values for it. A refusal is shown as a page of its own."""

    http_method_names = ["get", "head", "post"]
    template = ""

    def values(self) -> dict[str, Any]:
        """Return what the template shows."""
        return {}

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        return self.render()

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.now = timezone.now()
        try:
            self.admit()
            return guard(super().dispatch(request, *args, **kwargs))
        except LeagueRow.DoesNotExist:
            return refusal_page(request, no_such_league(kwargs.get("league", "")), {})
        except Refused as refusal:
            return refusal_page(request, self.reworded(refusal), self.frame())

    def admit(self) -> None:
        """Refuse, before a GET or a POST, someone whom the page is not for."""

    def reworded(self, refusal: Refused) -> Refused:
        """Return it as this page's reader is to be told it."""
        return refusal

    @cached_property
    def token(self) -> Token | None:
        return cookies.token_of(self.request)

    @property
    def reader(self) -> str | None:
        return self.token.account.name if self.token else None

    def frame(self) -> dict[str, Any]:
        """Return what the base template shows around any page."""
        return {"reader": self.reader, "now": self.now, "ticket": uuid4().hex}

    def templates(self) -> list[str]:
        return [self.template]

    def render(self, status: int = HTTPStatus.OK, **more: Any) -> HttpResponse:
        values = self.frame() | self.values() | more
        return render_page(self.request, self.templates(), values, status)

    def number(self, name: str) -> int | None:
        """Return a number from the address, such as the 3 of `?week=3`."""
        typed = self.request.GET.get(name)
        if not typed:
            return None
        if not (typed.isascii() and typed.isdigit() and len(typed) < len(str(LAST_EVENT))):
            raise NotFound("no_such_page", f'There is no {name} "{typed}".')
        return int(typed)

    def once(self, act: Callable[[], R]) -> R | str:
        """Act, unless this very form has been acted on. An `act` that does nothing returns None."""
        if not self.request.POST.get("ticket"):
            raise Refused("no_ticket", "That form is out of date. Send it again.")
        here = self.request.get_full_path()
        sent = ascii([self.token and self.token.pk, here, self.request.POST])
        with ticket_for(sha256(sent.encode()).hexdigest(), self.now) as ticket:
            if ticket.onward:
                self.say("That form was sent twice. It was acted on once.")
                return ticket.onward
            if (done := act()) is not None:
                ticket.onward = done if isinstance(done, str) else here
        return done

    def say(self, message: str) -> None:
        """Put a line at the top of the next page."""
        messages.success(self.request, message)


class LeaguePage(Page):
    """A page of one league. `{sport}` in its template's name falls back to `any`."""

    section = ""
    """Which item of the navigation it belongs to."""
    by_season = False
    """Whether it offers the season switcher."""

    @cached_property
    def viewer(self) -> Viewer:
        return viewer_of(self.kwargs["league"], self.token)

    @cached_property
    def league(self) -> leagues.LeagueSummary:
        return leagues.summary(self.viewer)

    @cached_property
    def sport(self) -> Sport:
        return leagues.sport_of(self.league)

    @cached_property
    def season(self) -> int:
        """The one that `?season=` asks for, or else the current one."""
        return leagues.season_of(self.league, self.number("season"))

    @cached_property
    def club_names(self) -> dict[str, str]:
        return leagues.club_names(self.viewer)

    @cached_property
    def people(self) -> dict[str, str]:
        return member_names(self.viewer)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            _ = self.viewer
        except Refused as refusal:
            return refusal_page(request, refusal, {"reader": self.reader})
        return super().dispatch(request, *args, **kwargs)

    def reworded(self, refusal: Refused) -> Refused:
        name_subjects(self.viewer, refusal)
        return refusal

    def frame(self) -> dict[str, Any]:
        return super().frame() | {
            "league": self.league,
            "viewer": self.viewer,
            "navigation": navigation(self.viewer, self.league, self.section),
            "club_names": self.club_names,
            "has_draws": self.sport.has_draws,
            "people": lambda: self.people,
        }

    def templates(self) -> list[str]:
        return [self.template.format(sport=name) for name in (self.league.sport, "any")]

    def render(self, status: int = HTTPStatus.OK, **more: Any) -> HttpResponse:
        if self.by_season:
            more = {"season": self.season, "seasons": range(self.league.season, 0, -1)} | more
        return super().render(status, **more)

    def url(self, name: str, /, **arguments: object) -> str:
        """Return the address of another of the league's pages."""
        return reverse(f"pages:{name}", kwargs={"league": self.viewer.league, **arguments})


class FormPage(Page, Generic[F]):
    """A form that calls a command. After a refusal it is shown again, as it was typed."""

    form_class: type[F]

    def form_arguments(self) -> dict[str, Any]:
        """Return what the form is made with, such as `initial`."""
        return {}

    def make_form(self, *sent: Any) -> F:
        return self.form_class(*sent, **self.form_arguments())

    def act(self, form: F) -> str | HttpResponseBase:
        """Call the command, and return the address to go on to, or a whole response."""
        raise NotImplementedError

    def field_for(self, place: str) -> str:
        """Return the name of the field that a fault's place means."""
        return place

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        return self.render(form=self.make_form())

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        form, status = self.make_form(request.POST, request.FILES), HTTPStatus.BAD_REQUEST
        if form.is_valid():
            try:
                done = self.act(form)
            except (Forbidden, SignInNeeded):
                raise
            except Refused as refusal:
                status = status_of(refusal)
                self.show_refusal(form, self.reworded(refusal))
            else:
                return onward(done)
        return self.render(status, form=form)

    def show_refusal(self, form: BaseForm, refusal: Refused) -> None:
        form.add_error(None, refusal.message)
        for fault in refusal.faults:
            if (field := self.field_for(fault.place)) in form.fields:
                form.add_error(field, fault.message)
            elif fault.place:
                form.add_error(None, format_html("<b>{}:</b> {}", fault.place, fault.message))
            else:
                form.add_error(None, fault.message)


class LeagueFormPage(FormPage[F], LeaguePage):
    """A form in a league."""


def see_other(address: str) -> HttpResponse:
    return HttpResponseRedirect(address, status=HTTPStatus.SEE_OTHER)


def onward(done: str | HttpResponseBase) -> HttpResponseBase:
    return see_other(done) if isinstance(done, str) else done
