"""The campaign: Duet missions on a map, where a win opens the neighbours."""

from collections.abc import Collection

from msgspec import Struct


class Mission(Struct, frozen=True):
    id: str  # the page has its name
    tokens: int
    mistakes: int
    row: int
    place: int  # across the map, from 0 to 4

    def borders(self, other: "Mission") -> bool:
        return abs(self.row - other.row) == 1 and abs(self.place - other.place) <= 1


# From gentle to brutal, by how often two computers win: see scripts/measure-missions.
_CAMPAIGN = (
    Mission("first_contact", 11, 11, 0, 2),
    Mission("dead_drop", 11, 5, 1, 1),
    Mission("safe_house", 10, 10, 1, 3),
    Mission("paper_trail", 11, 2, 2, 0),
    Mission("night_train", 10, 3, 2, 2),
    Mission("false_papers", 9, 9, 2, 4),
    Mission("border_post", 10, 1, 3, 1),
    Mission("listening_post", 9, 3, 3, 3),
    Mission("cold_trail", 11, 0, 4, 0),
    Mission("masked_ball", 9, 1, 4, 2),
    Mission("double_agent", 8, 8, 4, 4),
    Mission("thin_ice", 8, 2, 5, 1),
    Mission("radio_silence", 9, 0, 5, 3),
    Mission("burnt_bridge", 8, 1, 6, 0),
    Mission("lions_den", 7, 7, 6, 2),
    Mission("last_ferry", 8, 0, 6, 4),
    Mission("tightrope", 7, 1, 7, 1),
    Mission("zero_hour", 7, 0, 7, 3),
    Mission("no_way_back", 6, 2, 8, 2),
    Mission("ghost", 6, 0, 9, 2),
)
MISSIONS = {mission.id: mission for mission in _CAMPAIGN}


def open_missions(won: Collection[str]) -> list[str]:
    beaten = [mission for mission in _CAMPAIGN if mission.id in won]
    return [
        mission.id
        for mission in _CAMPAIGN
        if mission.row == 0 or mission in beaten or any(map(mission.borders, beaten))
    ]
