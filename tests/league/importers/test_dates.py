from datetime import date

import pytest

from league.importers.results import read_results
from tests.league.importers.files import only_fault, text_file, workbook


def games_on(*dates, **options):
    rows = (f"{day};Club {number};Town;1-0" for number, day in enumerate(dates))
    return read_results(text_file("Date;Home;Away;Score", *rows), **options)


def dates_of(results):
    assert results.faults == []
    return [row.date for row in results.rows]


@pytest.mark.parametrize(
    "typed",
    [
        "2024-08-17",
        "2024/8/17",
        "20240817",
        "2024-08-17T15:00:00Z",
        "17/08/24",
        "17.08.2024 15:00",
        "8/17/2024 3:00 PM",
        "17-Aug-24",
        "Saturday, 17th August 2024",
        "August 17, 2024",
        "Sat Aug 17 2024(P)",
    ],
)
def test_a_date_is_read_in_any_usual_form(typed):
    assert dates_of(games_on(typed)) == [date(2024, 8, 17)]


def test_a_two_digit_year_falls_between_1969_and_2068():
    assert dates_of(games_on("17/08/69", "17/08/68")) == [date(1969, 8, 17), date(2068, 8, 17)]


@pytest.mark.parametrize(("other", "day"), [("13/04/2024", (4, 3)), ("04/13/2024", (3, 4))])
def test_one_date_settles_the_order_for_the_whole_file(other, day):
    assert dates_of(games_on("03/04/2024", other))[0] == date(2024, *day)


def test_dates_that_stay_ambiguous_are_one_fault_that_names_the_option():
    fault = only_fault(games_on("03/04/2024", "10/04/2024"))

    assert "could be 3 April 2024 or 4 March 2024" in fault
    assert "date order" in fault


def test_a_given_order_settles_them():
    assert dates_of(games_on("03/04/2024", date_order="mdy")) == [date(2024, 3, 4)]


def test_a_date_that_is_the_same_either_way_needs_no_order():
    assert dates_of(games_on("04/04/2024", "")) == [date(2024, 4, 4), None]


def test_a_date_in_the_other_order_from_most_is_the_fault():
    fault = only_fault(games_on("04/13/2024", "20/04/2024", "27/04/2024"))

    assert fault.startswith('a.csv, line 2, column "Date": "04/13/2024" is no date with the day')


@pytest.mark.parametrize("typed", ["31/02/2024", "17 Aug", "17 Foo 2024", "0024-08-17", "soon"])
def test_an_impossible_or_partial_date_is_a_fault(typed):
    assert "is not a date" in only_fault(games_on(typed))


def test_a_spreadsheet_s_day_count_is_explained():
    assert "Format the column as Date" in only_fault(games_on("45885"))


def test_a_column_that_a_spreadsheet_half_turned_into_dates_is_a_fault():
    rows = [[date(2024, 3, 4), "A", "B", "1-0"], ["13/04/2024", "B", "A", "1-0"]]
    results = read_results(workbook(S=[["Date", "Home", "Away", "Score"], *rows]))

    assert "may have swapped day and month" in only_fault(results)
