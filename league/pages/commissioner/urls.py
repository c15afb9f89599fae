from django.urls import include, path

from league.pages.commissioner import (
    books,
    extras,
    founding,
    keeping,
    notices,
    options,
    overview,
    people,
    rulings,
    season,
    timetable,
)

_office = [
    path("", overview.Overview.as_view(), name="office"),
    path("jobs/<int:job>/", overview.Progress.as_view(), name="office_job"),
    path("trades/", overview.Trades.as_view(), name="office_trades"),
    path("deadlines/", timetable.Deadlines.as_view(), name="office_deadlines"),
    path("people/", people.People.as_view(), name="office_people"),
    path("people/<int:member>/", people.OneMember.as_view(), name="office_member"),
    path("rulings/", rulings.Rulings.as_view(), name="office_rulings"),
    path("rulings/new/", rulings.Rule.as_view(), name="rule"),
    path("clubs/", season.Clubs.as_view(), name="office_clubs"),
    path("season-end/", season.SeasonEnd.as_view(), name="office_season"),
    path("options/", options.Options.as_view(), name="office_options"),
    path("charts/<str:chart>/", options.OneChart.as_view(), name="office_chart"),
    path("extras/", extras.Extras.as_view(), name="office_extras"),
    path("notices/", notices.Notices.as_view(), name="office_notices"),
    path("files/", keeping.Keeping.as_view(), name="office_keeping"),
    path("files/import/", keeping.Importing.as_view(), name="office_import"),
]
_found = [
    path("", founding.Ways.as_view(), name="found"),
    path("presets/<slug:preset>/", founding.WithPreset.as_view(), name="found_preset"),
    path("files/", founding.WithFiles.as_view(), name="found_files"),
    path("workbook/", founding.WithWorkbook.as_view(), name="found_workbook"),
    path("workbook/<slug:sport>/", founding.BlankWorkbook.as_view(), name="blank_workbook"),
]
urlpatterns = [
    path("leagues/<slug:league>/office/", include(_office)),
    path("leagues/<slug:league>/books/", books.Books.as_view(), name="books"),
    path("found/", include(_found)),
]
