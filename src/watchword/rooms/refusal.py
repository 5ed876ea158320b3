"""Why a room says no. The client puts each code into the player's language."""

from typing import Literal

RefusalCode = Literal[
    # Coming in
    "no_such_room",
    "name_needed",  # host, mode, room
    "room_locked",
    "room_full",
    "waiting",
    "removed",
    "moved",  # room
    "left",
    "room_deleted",
    "pass_spent",
    "link_replaced",
    "pass_for_phone",
    "owners_browser",
    # People and seats
    "host_only",
    "owner_only",
    "in_main_room",
    "muted",
    "not_now",
    "wrong_seat",
    "keep_quiet",
    "meanings_in_play",
    "seen_key",
    "no_such_person",
    "no_such_seat",
    "seat_taken",
    "seat_by_host",
    "teams_locked",
    "cannot_host",
    "chat_off",
    "too_few_people",  # have, need
    # Dealing
    "seats_missing",  # seats
    "games_at_tables",
    "game_in_progress",
    "no_game",
    "no_such_pack",  # pack
    "too_few_words",  # have, need
    "no_more_swaps",
    "no_spare_words",
    "mission_closed",
    "daily_board",
    "no_such_day",
    "no_computer",
    # Playing
    "stale",
    "game_too_long",
    "challenge_pending",
    "clue_illegal",  # ruling, word
    "clue_doubtful",  # ruling, word
    "clue_refused",
    "clue_word_needed",
    "computer_cannot_hear",
    # Any message
    "blank_text",
    "text_too_long",  # most
    "malformed",  # detail
    "message_too_large",  # most
    # The server
    "too_fast",
    "too_many_rooms",
    "stored_too_much",
    "password_needed",
    "wrong_password",
    "too_many_wrong_passwords",
    "too_many_connections",
    "too_many_wrong_codes",
    "wrong_origin",
    "no_websocket",
    "push_refused",
    "no_such_game",
    "room_unreadable",
    "store_unavailable",
    "server_fault",
]

Param = str | int | list[str]


class Refusal(Exception):
    def __init__(self, code: RefusalCode, **params: Param) -> None:
        super().__init__(code)
        self.code = code
        self.params = params
