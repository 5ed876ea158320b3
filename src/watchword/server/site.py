"""What every request and socket of one server has to hand."""

import logging

from watchword.protocol.messages import PackView, Refused, refused
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room
from watchword.rules import IllegalMove
from watchword.server.config import Config
from watchword.server.guard import Allowance, Guard
from watchword.server.metrics import Metrics
from watchword.server.outbox import Courier
from watchword.server.pacer import Pacer
from watchword.server.pages import Pages
from watchword.server.readers import Readers
from watchword.service.classes import Classes
from watchword.service.codes import for_log
from watchword.service.hub import Hub
from watchword.service.push.notifier import Notifier
from watchword.storage.store import StoreError

log = logging.getLogger(__name__)


class Site:
    def __init__(self, config: Config, hub: Hub, notifier: Notifier | None) -> None:
        self.config = config
        self.hub = hub
        self.notifier = notifier
        self.classes = Classes(hub)
        self.guard = Guard(config)
        self.pages = Pages()
        self.courier = Courier()
        self.metrics = Metrics(hub, self.guard)
        self.packs = [
            PackView(pack.id, pack.name, pack.language, len(pack.words), pack.drawing, pack.samples)
            for pack in hub.node.packs.values()
        ]
        self.plain_packs = [pack for pack in self.packs if not pack.drawing]
        self.readers = Readers()
        self.pacer = Pacer()
        self.proxy_warnings = Allowance(1, 600)
        hub.node.observers.append(self._note_game_end)

    def refusal(self, error: Exception) -> Refusal:
        """What a player is told of anything that went wrong."""
        if isinstance(error, Refusal):
            return error
        if isinstance(error, StoreError):
            self.hub.node.heartbeat.note(error)
            return Refusal("store_unavailable")
        log.error("A request failed.", exc_info=error)
        return Refusal("server_fault")

    def refused(self, error: Exception, command_id: str | None = None) -> Refused:
        why = error if isinstance(error, IllegalMove) else self.refusal(error)
        message = refused(why, command_id)
        self.metrics.refusals.labels(message.code).inc()
        return message

    def _note_game_end(self, before: Room, room: Room) -> None:
        if room.games_played > before.games_played:
            mode, language = room.settings.mode, room.settings.language
            log.info("A game (%s, %s) ended in the room %s….", mode, language, for_log(room.code))
            # A room may name any language, and each label is kept for good.
            known = any(pack.language == language for pack in self.packs)
            self.metrics.games.labels(mode, language if known else "und").inc()
            self.hub.boards_and_reviews.note_played(language)
