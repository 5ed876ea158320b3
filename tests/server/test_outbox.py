import asyncio

from watchword.server.outbox import Courier, Outbox


class Phone:
    """A socket whose `send` waits for as long as it is asleep, as a server's does."""

    def __init__(self, courier, awake=True):
        self.outbox = Outbox(self.send, courier)
        self.unseen = []
        self.outbox.follow(self.news)
        self.shown = asyncio.Queue()
        self.awake = asyncio.Event()
        if awake:
            self.awake.set()

    def news(self):
        latest, self.unseen = self.unseen[-1:], []
        return latest

    async def send(self, message):
        await self.awake.wait()
        self.shown.put_nowait(message["text"])

    async def next_view(self):
        return await asyncio.wait_for(self.shown.get(), 30)


async def test_sleeping_phones_hold_nobody_up_and_skip_to_the_latest_view():
    courier = Courier()
    phones = [Phone(courier, awake) for awake in (False, True, False, False, True)]
    for view in "123":
        for phone in phones:
            phone.unseen.append(view)
            phone.outbox.nudge()
        assert [await phone.next_view() for phone in phones if phone.awake.is_set()] == [view] * 2
    for phone in phones:
        if not phone.awake.is_set():
            phone.awake.set()
            assert [await phone.next_view(), await phone.next_view()] == ["1", "3"]
