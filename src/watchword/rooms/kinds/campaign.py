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
    Mission("dead_drop", 11, 3, 1, 1),
    Mission("safe_house", 10, 10, 1, 3),
    Mission("paper_trail", 10, 1, 2, 0),
    Mission("night_train", 11, 0, 2, 2),
    Mission("false_papers", 9, 9, 2, 4),
    Mission("border_post", 8, 8, 3, 1),
    Mission("listening_post", 10, 0, 3, 3),
    Mission("cold_trail", 8, 1, 4, 0),
    Mission("masked_ball", 9, 0, 4, 2),
    Mission("double_agent", 7, 7, 4, 4),
    Mission("thin_ice", 7, 2, 5, 1),
    Mission("radio_silence", 8, 0, 5, 3),
    Mission("burnt_bridge", 6, 6, 6, 0),
    Mission("lions_den", 7, 1, 6, 2),
    Mission("last_ferry", 6, 2, 6, 4),
    Mission("tightrope", 7, 0, 7, 1),
    Mission("zero_hour", 6, 1, 7, 3),
    Mission("no_way_back", 5, 5, 8, 2),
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
