"""The addresses that calendar apps and mail readers fetch. Neither can send a token."""

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from league.access.admission import viewer_of
from league.api.problems import problem
from league.notices import subscriptions
from league.notices.feed import deadlines_feed
from league.pages.links import LinkPage
from league.projections.models import LeagueRow
from rules.core.errors import Refused


@csrf_exempt
@require_safe
def calendar(request: HttpRequest, league: str, secret: str | None = None) -> HttpResponse:
    try:
        viewer = (
            subscriptions.calendar_viewer(league, secret) if secret else viewer_of(league, None)
        )
    except Refused:
        # Not 401, which would make a calendar app ask for a password.
        detail = "There is no such calendar. A private league's has a secret address."
        return problem(404, "no_such_calendar", detail)
    return HttpResponse(
        deadlines_feed(viewer, now=timezone.now()),
        content_type="text/calendar; charset=utf-8",
        headers={"Cache-Control": "private, no-cache", "X-Robots-Tag": "noindex"},
    )


# The link is all that it goes by, so another site's form can do nothing that its author could not.
@method_decorator(csrf_exempt, name="dispatch")
class Unsubscribe(LinkPage):
    """A post that names no kind stops them all, as a mail reader's one-click button must."""

    form = "unsubscribe"

    def frame(self) -> dict[str, object]:
        return {"reader_unknown": True}

    def about(self) -> object:
        membership = subscriptions.subscriber(self.kwargs["secret"])
        kinds = subscriptions.kind_choices(membership)
        return {
            "league": LeagueRow.objects.get(league=membership.league_id).name,
            "kinds": [kind for kind in kinds if kind.wanted and kind.optional],
        }

    def act(self) -> HttpResponse:
        membership = subscriptions.subscriber(self.kwargs["secret"])
        subscriptions.unsubscribe(membership, self.typed("kind") or None)
        return self.page(self.form, about=self.about())


urlpatterns = [
    path("calendar/<slug:league>/deadlines.ics", calendar),
    path("calendar/<slug:league>/<slug:secret>/deadlines.ics", calendar),
    path("unsubscribe/<str:secret>/", Unsubscribe.as_view()),
]
