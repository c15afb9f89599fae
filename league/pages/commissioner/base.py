"""What the desk's pages are built on."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from league.faults import folded
from league.pages.base import FormPage, LeaguePage
from league.pages.commissioner.actions import Action, Done, Download, PreviewedAction
from league.pages.navigation import Item
from rules.core.errors import Fault, Refused
from rules.season.sport import Sport

_TABS = {
    "office": "This week",
    "office_deadlines": "Deadlines",
    "office_people": "People",
    "office_rulings": "Rulings",
    "office_clubs": "Clubs",
    "office_season": "Season's end",
    "office_options": "Options",
    "what_if": "What if",
    "office_extras": "Extras",
    "office_notices": "Notices",
    "office_keeping": "Files",
}


class ActionPage(FormPage[Action]):
    """A page of forms. What is sent says in `do` which of them it is for."""

    actions: Sequence[type[Action]] = ()

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        return self.render()

    def make_form(self, *sent: Any) -> Action:
        for action in self.actions:
            if action.key() == self.request.POST.get("do"):
                return action(self, *sent)
        raise Refused("no_such_form", "That form is not on this page. Reload it and try again.")

    def render(self, status: int = HTTPStatus.OK, **more: Any) -> HttpResponse:
        """The form that was sent is shown as it was typed, and the others afresh."""
        sent = more.pop("form", None)
        forms = {it.key(): sent if type(sent) is it else it(self) for it in self.actions}
        only = next(iter(forms.values())) if len(forms) == 1 else None
        return super().render(status, forms=forms, form=only, sent=sent, **more)

    def act(self, form: Action) -> str | HttpResponseBase:
        if isinstance(form, Download):
            return form.run()
        done = self.once(lambda: self._run(form))
        return self.render(form=form, **self.preview_values(form)) if done is None else done

    def _run(self, form: Action) -> str | HttpResponseBase | None:
        if isinstance(form, PreviewedAction) and not form.is_confirmed():
            return None
        done = form.run(**form.cleaned_data)
        done = Done(done) if isinstance(done, str) else done
        if done.secret:
            # A redirect would have to keep the secret somewhere.
            return self.render(once=done)
        if done.message:
            self.say(done.message)
        return done.then or self.request.get_full_path()

    def preview_values(self, form: Any) -> dict[str, Any]:
        return {"preview": form.shown}

    def show_refusal(self, form: BaseForm, refusal: Refused) -> None:
        assert isinstance(form, Action)
        if field := form.places.get(refusal.code):
            refusal = Refused(refusal.code, "Nothing was changed.", [Fault(field, refusal.message)])
        faults = map(form.reworded, folded(refusal.faults))
        super().show_refusal(form, Refused(refusal.code, refusal.message, faults))


class OfficePage(ActionPage, LeaguePage):
    section = "office"
    tab = ""
    """The name of its tab, if it is not its own."""

    def admit(self) -> None:
        self.viewer.as_commissioner()

    def frame(self) -> dict[str, Any]:
        match = self.request.resolver_match
        current = self.tab or (match.url_name if match else None)
        return super().frame() | {"tabs": office_tabs(self, current)}


def has_extras(sport: Sport) -> bool:
    return sport.has_awards or sport.has_money or sport.has_friendlies


def office_tabs(page: LeaguePage, current: str | None) -> list[Item]:
    return [
        Item(label, page.url(name), name == current)
        for name, label in _TABS.items()
        if name != "office_extras" or has_extras(page.sport)
    ]
