"""How much time a team has. Every mode comes down to a chance of winning, turn by turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise

TURNS_AHEAD = 11
TURNS_FOR_A_LOSS = 25

# The chance of winning if our last agent is found on this turn, on our next, and so on.
Chances = tuple[float, ...]

_FINDS = (0.1, 0.3, 0.4, 0.2)  # how often other people's turn finds no agent, one, two and three
_FINDS_THE_LAST = 0.96
_CAUTION_PER_TURN = 1.5
_STEERED_CLEAR = 0.4  # how often a wrong guess is the assassin, beside any other one card
_A_POINT = 0.07  # as a share of the win. With none, time to spare makes for clues of one word.
_DUET_THRIFT = 4  # its few turns are shared, and none is to spare
_SUDDEN_DEATH = 0.04  # the chance that it does the work of one more turn


@dataclass(frozen=True)
class Danger:
    """How many cards of each kind would be a wrong guess."""

    rivals: int
    bystanders: int
    assassins: int


@dataclass(frozen=True)
class Race:
    """The chances, by how this turn ends."""

    sound: Chances
    bystander: Chances
    rival: Chances
    price: float = 0  # the turns that a mistake costs besides its own
    thrift: float = 1  # multiplies the fear of a card that only ends the turn

    @property
    def last_turn(self) -> bool:
        """Whether there is hardly a hope of another."""
        return self.sound[1] < self.sound[0] / 5

    def too_short_for(self, agents: int) -> bool:
        """Whether two a turn would probably not do."""
        return 2 * sum(self.sound) < agents * self.sound[0]

    def caution(self, agents: int, guesses: int | None) -> float:
        """For an operative with so many of each left. Stopping is no use if it loses the game."""
        if self.last_turn and (guesses is None or agents <= guesses):
            return 0
        return 1 + _CAUTION_PER_TURN * self.price

    def chance(self, agents: int) -> float:
        """Of winning, if this turn ends soundly with so many agents left."""
        return _chance(self.sound, agents)

    def chance_before(self, agents: int) -> float:
        """Of winning, for a team that is about to take this turn as other people would."""
        return _chance((0, *self.sound), agents)

    def break_even(self, agents: int, danger: Danger) -> float:
        """The chance of being right at which one more guess does as much for winning as to stop."""
        wrong = danger.rivals + danger.bystanders + _STEERED_CLEAR * danger.assassins
        survives = danger.rivals * _chance(self.rival, agents)
        survives += danger.bystanders * _chance(self.bystander, agents)
        loss = self.chance(agents) - survives / wrong if wrong else 0
        gain = self.chance(agents - 1) - self.chance(agents)
        return loss / (loss + gain) if loss > 0 else 0


def alone(rivals: int) -> Race:
    """The rival never moves, so the aim is to take few turns."""
    chances = tuple(1 - turn / (TURNS_FOR_A_LOSS - 1) for turn in range(TURNS_AHEAD))
    return Race(chances, chances, chances if rivals > 1 else (0.0,) * TURNS_AHEAD)


def against_rival(left: int) -> Race:
    def chances(left: int) -> Chances:
        return tuple(islice(_unfinished(left), TURNS_AHEAD))

    return Race(chances(left), chances(left), chances(left - 1))


def against_dummy(left: int) -> Race:
    """The dummy covers an agent after each of our turns (K3), which costs a point (K5)."""

    def chances(left: int) -> Chances:
        return tuple((turn < left) * (1 - _A_POINT * turn) for turn in range(TURNS_AHEAD))

    return Race(chances(left), chances(left), chances(left - 1))


def against_tokens(tokens: int, mistakes: int, partners: int) -> Race:
    """Duet, where the agents that only the other side can give clues for need turns too."""
    done_in = [1 - chance for chance in islice(_unfinished(partners), tokens + 1)]

    def enough(spare: int) -> float:
        if spare < 0:
            return _SUDDEN_DEATH**-spare * done_in[0]
        return done_in[spare] + _SUDDEN_DEATH * (done_in[spare + 1] - done_in[spare])

    # A mistake costs a token if none is allowed, and may yet cost one if few are (M2).
    price = 0.5**mistakes if mistakes < tokens else 0
    spares = range(tokens - 1, tokens - 1 - TURNS_AHEAD, -1)
    mistaken = tuple((1 - price) * enough(spare) + price * enough(spare - 1) for spare in spares)
    thrift = _DUET_THRIFT if tokens > 1 else 1  # the last turn has none to save
    return Race(tuple(map(enough, spares)), mistaken, mistaken, price, thrift)


def _chance(chances: Chances, agents: int) -> float:
    unfinished = pairwise(chain([1.0], _unfinished(agents)))
    return sum(
        c * (before - after) for c, (before, after) in zip(chances, unfinished, strict=False)
    )


def _unfinished(agents: int) -> Iterator[float]:
    """The chance that other people still have some of these to find after no turn, one, two..."""
    left = {agents: 1.0} if agents > 0 else {}
    while True:
        yield sum(left.values())
        before, left = left, {}
        for count, chance in before.items():
            finds = _FINDS if count > 1 else (1 - _FINDS_THE_LAST,)
            for found, share in enumerate(finds[:count]):
                left[count - found] = left.get(count - found, 0) + chance * share
