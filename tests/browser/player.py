"""People at browsers, who know only what their screens tell them."""

import re

from playwright.sync_api import expect

# Not localhost, which browsers trust: this is plain HTTP, as on a home network.
HOST_NAME = "watchword.test"
PATIENCE_MS = 30_000
PHONE, SMALL_PHONE, LAPTOP, TELEVISION = (390, 844), (360, 640), (1366, 768), (1920, 1080)

# Fair whatever the board, so that no test depends on the deal.
CLUE = "wistful"

SEATS = {
    "classic": ["Red spymaster", "Red operative", "Blue spymaster", "Blue operative"],
    "three": ["Red spymaster", "Blue spymaster", "Operative for both teams"],
    "coop": ["Red spymaster", "Red operative"],
    "duet": ["Side A", "Side B"],
}
MODE_NAMES = {"classic": "Classic", "three": "Three players", "coop": "Co-op", "duet": "Duet"}
NAMES = ["Ada", "Bruno", "Chiara", "Dovydas"]


class Crowd:
    """Opens a browser context for each person, and fails the test if any page met an error."""

    def __init__(self, browser, server):
        self.browser = browser
        self.url = f"http://{HOST_NAME}:{server.port}/"
        self.contexts = []
        self.errors = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        assert self.errors == []

    def visitor(self, url=None, size=PHONE, **options):
        options = {"locale": "en-GB", "reduced_motion": "reduce"} | options
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]}, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._note_policy_breach)
        self.contexts.append(context)
        page = context.new_page()
        page.goto(url or self.url)
        return Player(page)

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def host(self, name=NAMES[0], **options):
        host = self.visitor(**options)
        host.press("Make a room")
        return host.join(name)

    def guest(self, host, name, **options):
        return self.visitor(host.page.url, **options).join(name)

    def seated(self, mode, names=NAMES, **options):
        """A player for each seat of the mode, in the order of SEATS. The first is host."""
        host = self.host(names[0], **options)
        host.page.get_by_role("radio", name=MODE_NAMES[mode]).click()
        host.sit(SEATS[mode][0])
        guests = [self.guest(host, name, **options) for name in names[1 : len(SEATS[mode])]]
        for guest, seat in zip(guests, SEATS[mode][1:], strict=True):
            if mode == "duet":
                guest.has_seat(seat)  # there is nothing to choose
            else:
                guest.sit(seat)
        return [host, *guests]

    def playing(self, mode, **options):
        return start(self.seated(mode, **options))


def start(players):
    players[0].press("Start the game")
    for player in players:
        expect(player.board).to_be_visible()
    return players


class Player:
    def __init__(self, page):
        self.page = page
        self.board = page.get_by_role("grid", name="Board")
        self.cards = self.board.get_by_role("button")
        self.headline = page.get_by_role("heading", level=1)
        self.dock = page.get_by_role("region", name="Your move")
        self.log = page.get_by_role("group", name="Log")
        self.dialog = page.get_by_role("dialog").last
        self.toast = page.locator(".toast p:visible").last
        self.clue_field = page.get_by_label("Your clue")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).last.click()

    def press_and_confirm(self, name):
        self.press(name)
        self.page.get_by_role("dialog", name=name).get_by_role("button", name=name).click()

    def choose_from_menu(self, move):
        self.press("Menu")
        self.press_and_confirm(move)

    def open(self, panel):
        self.press("Menu")
        self.dialog.get_by_role("button", name=panel).click()

    def close(self):
        self.press("Close")

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Join")
        expect(self.button("Menu")).to_be_visible()
        return self

    def seat(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def sit(self, name):
        self.seat(name).get_by_role("button", name=re.compile("^(Be|Join) ")).click()
        self.has_seat(name)

    def has_seat(self, name):
        expect(self.seat(name).get_by_text(re.compile("^you"))).to_be_visible()

    def bring_words(self, words):
        """Saves them as the room's own list, all for the next board."""
        token = self.page.evaluate("JSON.parse(localStorage['watchword.token'])")
        room = self.page.url.replace(HOST_NAME, "127.0.0.1").replace("/r/", "/api/rooms/")
        body = {"words": words, "per_board": min(len(words), 25)}
        headers = {"authorization": f"Bearer {token}"}
        assert self.page.request.put(f"{room}/words", data=body, headers=headers).ok

    def unfold(self, title):
        self.page.locator("summary", has_text=re.compile(f"^{title}")).last.click()

    def card(self, word):
        return self.board.get_by_role("button", name=re.compile(f"^{re.escape(word)}(,|$)", re.I))

    def faces(self, size=25):
        """What a screen reader hears of each card."""
        expect(self.cards).to_have_count(size)
        return self.cards.locator(".unseen").all_text_contents()

    def words(self, identity=None):
        """The board's words, or the uncovered ones that this player's key gives an identity."""
        faces = [face.split(", ") for face in self.faces()]
        return [word for word, *notes in faces if identity is None or identity in notes]

    def whose_clue(self):
        expect(self.headline).to_contain_text("a clue")
        return self.page.locator(".status").get_attribute("data-tone")

    def wait_to_give_clue(self):
        """A rival that begins may meet the assassin before that."""
        again = self.button("Next game")
        while expect(self.clue_field.or_(again)).to_be_visible() or again.is_visible():
            again.click()
            expect(again).to_be_hidden()

    def give_clue(self, number, word=CLUE):
        self.clue_field.fill(word)
        self.page.get_by_label("Number of words").select_option(str(number))
        self.press("Give clue")
        expect(self.headline).to_contain_text("guess")

    def confirm(self, verb, word):
        # Until this page has heard that the move is ours, a tap on a card means something else.
        expect(self.dock.locator(".main .one-line").first).to_be_visible()
        self.card(word).click()
        before = self.log.text_content()
        # A right-to-left word stands between invisible marks.
        name = re.compile(f"^{verb} \u2068?{re.escape(word)}\u2069?$")
        self.dock.get_by_role("button", name=name).click()
        expect(self.log).not_to_have_text(before)

    def guess(self, *words):
        for word in words:
            self.confirm("Reveal", word)


def teams(players):
    """For Classic: the colour, spymaster and operative of the team to move, then of the other."""
    red, blue = ("red", *players[:2]), ("blue", *players[2:])
    return (red, blue) if players[0].whose_clue() == "red" else (blue, red)
