"""Names for invented players. A replay must find the same one, so neither list may change."""

from collections.abc import Container

from rules.core.table import Table

_FIRST_NAMES = """
    Aaron Adrien Aleksi Anders Anton Arlo Axel Bastien Benoit Blake Boris Brett Callum Carter Cedric
    Clint Colby Curtis Dale Damir Darcy Denis Dominik Duncan Eero Elias Emil Etienne Felix Filip
    Florian Gavin Gilles Glenn Gordon Gustav Hannes Hugo Ilya Isak Jakub Janne Jasper Joel Jonas
    Kasper Keith Kirill Lars Laurent Lowell Lukas Marcel Matej Mikko Milan Murray Neil Nils Oleg
    Oskar Otto Pascal Perry Quinn Radek Remi Rolf Ross Sami Serge Stefan Tanner Teemu Timur Travis
    Urho Vaclav Viktor Wade Warren Xavier Yannick Zane
"""
_SURNAMES = """
    Aaltonen Abbott Ahlgren Amundsen Archambault Arsenault Babineau Bakken Balcerak Bannister
    Beaudoin Bellerose Bergqvist Birkeland Blackwood Boisvert Brandvold Brezina Burkholder Cadieux
    Callaghan Carmichael Cermak Chartrand Cloutier Colquhoun Corriveau Crandall Dahlberg Danylenko
    Delorme Desrosiers Dobrovsky Donnelly Drozdov Dufresne Dunleavy Eastwick Edvardsen Ekdahl
    Engstrom Fairbairn Falkner Fedorchuk Fjeldstad Fontaine Forsgren Galbraith Gaudet Gorbunov
    Granholm Grenier Gunderson Haapala Hallgren Hargrove Havlicek Heikkinen Hollister Hruby Ibsen
    Ingram Isaksson Jablonski Janacek Jokela Kallio Karvonen Kendrick Kirkwood Klimov Kolar
    Kowalchuk Kuusela Labonte Lachance Lahtinen Lamoureux Lindahl Lockhart Lundeen Macalister
    Malenfant Marchetti Matheson McAllister Melnyk Mikkelsen Moravec Morozov Nadeau Niemela Nordgren
    Novotny Nyberg Oakes Ogilvie Olander Ostrowski Ouellette Paquette Pasternak Pelletier Petrenko
    Pokorny Prentice Quigley Rasmussen Rautio Redfern Rousseau Rybak Saarinen Sandvik Sauvageau
    Sedlak Shevchuk Sinclair Sjoberg Sokolov Stroud Tamminen Tarasov Thibodeau Thorsen Tkachenko
    Tremaine Ulrich Underhill Vachon Valtonen Vesely Voronin Wahlberg Wakefield Whitlock Wojcik
    Yardley Yurchenko Zajac Zelenka Zimmer
"""
FIRST_NAMES, SURNAMES = _FIRST_NAMES.split(), _SURNAMES.split()


def roll_name(table: Table, taken: Container[str], *, rule: str) -> str:
    """Roll a name that is not taken. Should that fail ten times, namesakes are no disaster."""
    for _ in range(10):
        first = FIRST_NAMES[table.roll("first_name", sides=len(FIRST_NAMES), rule=rule) - 1]
        last = SURNAMES[table.roll("surname", sides=len(SURNAMES), rule=rule) - 1]
        if (name := f"{first} {last}") not in taken:
            break
    return name
