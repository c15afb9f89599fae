from games.log import Tip
from league.access.viewer import Viewer
from league.notices.news import News, Seen
from rules.season.facts import SideChanged
from rules.season.inputs import OrdersRevealed, StepSecretRevealed
from tests.league.notices.post import MONDAY

EVENTS = (
    SideChanged(game="g", club="rovers", change="Okafor is injured."),
    OrdersRevealed(game="g", club="rovers", salt="salt", orders="{}"),
    StepSecretRevealed(step="s", secret="00", next_commitment="11"),
)


def offered(**viewer):
    news = News(
        viewer=Viewer(league="harbour", **viewer),
        league=None,
        tip=Tip.empty("harbour"),
        now=MONDAY,
        by_type={type(event): [Seen(seq, event)] for seq, event in enumerate(EVENTS, start=1)},
        after=0,
        until=3,
        weeks=[],
    )
    return [seen.seq for seen in news.of(*map(type, EVENTS))]


def test_a_kind_of_notice_is_offered_no_event_that_holds_anything_hidden_from_its_reader():
    assert offered() == offered(club="united") == []
    assert offered(club="rovers") == [1, 2]
    assert offered(books=True) == [1, 2, 3]
