"""What the host chooses and everyone sees."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from watchword.rooms.seats import Mode
from watchword.rules import FULL_BOARD

Language = Annotated[str, Meta(pattern=r"\A[a-z]{2,3}\Z")]
PerBoard = Annotated[int, Meta(ge=0, le=FULL_BOARD)]
Seconds = Annotated[int, Meta(ge=5, le=3600)]


class Settings(Struct, frozen=True):
    name: str = ""  # the room's
    mode: Mode = "classic"
    cards: Literal["words", "pictures", "mixed"] = "words"  # I2
    board_size: Literal[20, 25] = 25  # I1
    tokens: Annotated[int, Meta(ge=1, le=11)] = 9  # D2
    mistakes: Annotated[int, Meta(ge=0, le=11)] | None = None  # M1
    mission: str | None = None  # one of the campaign's, which sets those two

    language: Language = "en"  # of the clues
    packs: Annotated[tuple[str, ...], Meta(max_length=50)] = ("en",)
    own_per_board: PerBoard = 0
    show_meanings: bool = False  # of the own words, which the referee then knows too
    children: bool = False  # a team of computers alone plays gently

    compounds: bool = False  # V11
    names: bool = False  # V12
    abbreviations: bool = False  # V13
    sound_alikes: bool = False  # V14
    rhymes: bool = False  # V15

    slow: bool = False  # played over days, so nothing hurries anyone
    hourglass_seconds: Seconds = 90
    strict_time: bool = False  # P5
    clue_seconds: Seconds = 120
    guess_seconds: Seconds = 90
    first_clue_extra_seconds: Annotated[int, Meta(ge=0, le=3600)] = 60

    spoken_clues: bool = False  # always allowed at a shared screen
    spymaster_taps: bool = False
    chat: bool = True
    room_locked: bool = False
    newcomers_wait: bool = False
    teams_locked: bool = False
