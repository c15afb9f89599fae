"""Stage 5: each side's totals, and the shots that they earn (rule 21.1)."""

from rules.core.table import Table
from rules.football.match.emp import hundredths
from rules.football.match.facts import ShareCounted, ShotsEarned, TotalsAdded
from rules.football.match.side import Side
from rules.football.match.spells import Spell
from rules.football.match.team import Team
from rules.football.options import MatchOptions

# In hundredths of a point of EMP.
_LEAD_FOR_A_SHOT = 150
_LEAD_FOR_A_SMOOTHER_SHOT = 500

_OPPONENTS_SOLID_MARKING = 4
_OWN_SOLID_MARKING = 3


def add_totals(side: Side, table: Table) -> TotalsAdded:
    """Add up the outfielders' exact shares, and only then round."""
    attack = defence = 0
    because = []
    for spell in side.spells:
        if spell.plays == "GK":
            continue
        if spell.is_whole:
            attack += spell.emp.attack
            defence += spell.emp.defence
            because.append(spell.seq)
        else:
            attack += spell.share_of(spell.emp.attack)
            defence += spell.share_of(spell.emp.defence)
            because.append(table.note(_share(side, spell)))
    return TotalsAdded(
        club=side.club,
        attack=hundredths(attack),
        defence=hundredths(defence),
        rule="21.1",
        because=tuple(because),
    )


def full_totals(team: Team) -> TotalsAdded:
    """Return the totals of a match in which nothing happens to the starters."""
    return TotalsAdded(
        club=team.plan.club,
        attack=hundredths(sum(emp.attack for emp in team.emps)),
        defence=hundredths(sum(emp.defence for emp in team.emps)),
        rule="21.1",
    )


def earn_shots(
    teams: tuple[Team, Team],
    totals: tuple[TotalsAdded, TotalsAdded],
    options: MatchOptions,
    because: tuple[int, ...] = (),
) -> ShotsEarned:
    """Return the shots of the first team against the second."""
    ours, theirs = totals
    base = _base_shots(ours, theirs)
    open_game_cut = 0
    if options.open_game_limit is not None:
        open_game_cut = max(0, min(base, _base_shots(theirs, ours)) - options.open_game_limit)
    shots = unmarked = base - open_game_cut
    if teams[1].plan.tactic == "SM":
        shots = _solidly_marked(shots, _OPPONENTS_SOLID_MARKING, options)
    if teams[0].plan.tactic == "SM":
        shots = _solidly_marked(shots, _OWN_SOLID_MARKING, options)
    emp_lead = ours.attack + ours.defence - theirs.attack - theirs.defence
    smoother = max(0, emp_lead // _LEAD_FOR_A_SMOOTHER_SHOT)
    return ShotsEarned(
        club=ours.club,
        attack_lead=ours.attack - theirs.defence,
        base=base,
        open_game_cut=open_game_cut,
        solid_marking_cut=unmarked - shots,
        emp_lead=emp_lead,
        smoother=smoother,
        shots=shots + smoother,
        rule="21.1",
        because=because,
    )


def _share(side: Side, spell: Spell) -> ShareCounted:
    return ShareCounted(
        club=side.club,
        player=spell.player.id,
        minutes=spell.end - spell.start,
        knocked_minutes=spell.knocked_minutes,
        attack=hundredths(spell.share_of(spell.emp.attack)),
        defence=hundredths(spell.share_of(spell.emp.defence)),
        rule="20",
        because=(spell.seq,),
    )


def _base_shots(ours: TotalsAdded, theirs: TotalsAdded) -> int:
    return max(0, (ours.attack - theirs.defence) // _LEAD_FOR_A_SHOT)


def _solidly_marked(shots: int, divisor: int, options: MatchOptions) -> int:
    """Rule 11.12 divides and rounds up, but does not say if that is what stays or what goes."""
    part = -(-shots // divisor)
    return part if options.solid_marking == "to" else shots - part
