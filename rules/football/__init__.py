"""Football, by the rules of the South African Electronic Football League (SAEFL)."""

from rules.football.sport import Football
from rules.season.sport import Sport

REVISIONS: tuple[Sport, ...] = (Football(),)
