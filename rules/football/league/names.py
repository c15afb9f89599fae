"""Players' names: inventing them (rule 7.2), and knowing one however it is typed."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache

from rules.core.events import PlayerId
from rules.core.table import Table
from rules.season.names import name_key
from rules.season.state import League, Player

# A replay must find the same name for the same roll, so neither list may change.
INITIALS = "ABCDEFGHIJKLMNOPRSTVWZ"
_SURNAMES = """
    Abrahams Adams Adonis Arendse Badenhorst Baloyi Barnard Bester Bhengu Biyela Booysen Bosman
    Botha Brink Britz Burger Buthelezi Carelse Cele Chauke Chetty Cloete Coetzee Cronje Cupido
    Daniels Davids Dhlomo Dladla Dlamini Dube Duma Engelbrecht Erasmus Ferreira Fortuin Fourie
    Gama Gasa Geldenhuys Goosen Govender Grobler Gumede Gwala Hadebe Hattingh Hendricks Hlatshwayo
    Hlongwane Human Isaacs Jacobs Jansen Jantjies Jonker Jordaan Joubert Julies Kekana Kgosana
    Khan Khanyile Khoza Khumalo Khuzwayo Klaasen Kotze Kriel Kruger Kubheka Kunene Langa Ledwaba
    Lekota Liebenberg Lombard Lourens Louw Luthuli Maake Mabaso Mabena Mabuza Madonsela Maharaj
    Mahlangu Majola Makhanya Makhubela Malan Malatji Maluleke Manuel Maphumulo Marais Maree Maseko
    Mashaba Masilela Masondo Mathebula Matlala Mazibuko Mbatha Mbele Mchunu Mdluli Meyer Mhlongo
    Mkhize Mkhwanazi Mlambo Mngomezulu Mnguni Mnisi Modise Mofokeng Mohale Mokoena Molefe Moloi
    Moodley Mostert Motaung Motloung Mphahlele Msibi Msimang Mthembu Mthethwa Mudau Mulaudzi Muller
    Myburgh Naicker Naidoo Naude Ncube Ndaba Ndlovu Nel Ngcobo Ngema Ngobeni Ngubane Ngwenya
    Nhlapo Nkosi Nkuna Nortje Ntuli Nxumalo Nyathi Nzimande October Odendaal Olivier Oosthuizen
    Padayachee Patel Petersen Phiri Pienaar Pieterse Pillay Plaatjies Potgieter Pretorius Prinsloo
    Qwabe Radebe Rampersad Reddy Rossouw Roux Sambo Samuels Schoeman Sebola Sekhoto Selepe
    September Shabalala Shabangu Shange Shezi Sibanda Sibisi Sibiya Singh Sithebe Sithole Skosana
    Smit Snyman Solomons Steenkamp Steyn Strydom Swanepoel Swart Tau Terblanche Thabethe Theron
    Thwala Titus Tladi Tshabalala Uys Venter Vermeulen Vilakazi Viljoen Visagie Visser Vorster
    Wessels Willemse Williams Witbooi Xaba Xulu Zondi Zondo Zulu Zungu Zwane
"""
SURNAMES = _SURNAMES.split()

_INITIALS_AND_SURNAME = re.compile(r"([^\W\d_]\. ?)+[^\W\d_][^.]*[^.\s]")


def spelling(name: str) -> str:
    """Return what is left of a name without its case, spacing and full stops.

    >>> spelling("P. Babcock") == spelling("p babcock")
    True
    """
    return name_key(name).replace(" ", "").replace(".", "")


@lru_cache(maxsize=4096)
def short_form(name: str) -> str:
    """Return the `spelling` of a name's initials and surname, which no two players may share.

    >>> short_form("Peter Babcock") == short_form("P. Babcock")
    True
    """
    first, _, rest = name_key(name).partition(" ")
    return spelling(first[0] + rest if rest and "." not in first else name)


def names_taken(league: League) -> set[str]:
    return {short_form(player.name) for player in league.players.values()}


def renaming_problem(league: League, player: PlayerId, name: str) -> str | None:
    """Say why a player may not take this name. Whoever had it first keeps it (rule 7.2)."""
    if not _INITIALS_AND_SURNAME.fullmatch(name):
        return 'Write it as initials and a surname, such as "P. Babcock" (rule 7.2).'
    for other in league.players.values():
        if other.id != player and short_form(other.name) == short_form(name):
            return f"The league has {other.name} already, with those initials (rule 7.2)."
    return None


def namesakes(league: League) -> Iterator[tuple[Player, Player]]:
    """Yield each player whose initials and surname another had first, with that other."""
    firsts: dict[str, Player] = {}
    for player in league.players.values():
        if (first := firsts.setdefault(short_form(player.name), player)) is not player:
            yield player, first


def roll_name(table: Table, taken: Container[str], *, who: int) -> str:
    """Invent a name whose `spelling` is not taken, adding initials until it is unique."""
    name = SURNAMES[table.roll("surname", sides=len(SURNAMES), who=who, rule="7.2") - 1]
    while True:
        initial = INITIALS[table.roll("initial", sides=len(INITIALS), who=who, rule="7.2") - 1]
        name = f"{initial}. {name}"
        if spelling(name) not in taken:
            return name
