"""The computer's mind, for either role."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from watchword.bots.languages import LANGUAGES
from watchword.bots.thinking.advice import Stakes, Suggestion
from watchword.bots.thinking.race import Race, against_rival, alone
from watchword.bots.thinking.style import NERVES
from watchword.rooms.seats import Style
from watchword.rooms.thoughts import Tie

if TYPE_CHECKING:
    from watchword.bots.lexicon.associations import Associations
    from watchword.bots.thinking.operative import Operative
    from watchword.bots.thinking.spymaster import Spymaster

__all__ = ["LANGUAGES", "Advisor"]


class Advisor:
    """Gives and reads clues. It keeps no state, so games and threads may share one.

    NumPy and the lexicon are loaded by the first question, not before.
    """

    def __init__(
        self, language: str = "en", style: Style = "normal", *, sound_alikes: bool = False
    ) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"The computer plays in {', '.join(LANGUAGES)}, not {language!r}.")
        if style not in NERVES:
            raise ValueError(f"The styles are {', '.join(NERVES)}, not {style!r}.")
        self.language = language
        self.style = style
        self.sound_alikes = sound_alikes  # V14

    def knows(self, word: str) -> bool:
        """Whether it knows what the word means, without guessing at its spelling."""
        return self._lexicon.knows(word)

    def rank(self, clue: str, words: Iterable[str]) -> list[str]:
        """The same words, the likeliest to be meant by the clue first."""
        return self._operative.rank(clue, list(words))

    def why(self, clue: str, word: str) -> Tie | None:
        """The fact or the strongest link that ties the two. None if it has none that it may say."""
        from watchword.bots.lexicon.evidence import evidence
        from watchword.bots.lexicon.tact import tact

        return evidence(self._lexicon, tact(self.language), clue, word)

    def likeliest_clue(self, clues: Iterable[str], word: str) -> str | None:
        """The one of these clues that points most at the word. None if none does."""
        from watchword.bots.lexicon.evidence import TELLING

        strengths = {clue: self._lexicon.strengths(clue, [word])[0] for clue in clues}
        telling = [clue for clue, strength in strengths.items() if strength >= TELLING]
        return max(telling, key=strengths.__getitem__, default=None)

    def next_guess(
        self,
        clue: str | None,
        number: int | None,
        words: Iterable[str],
        *,
        found: int = 0,
        earlier: Sequence[tuple[str, int]] = (),
        prior: Mapping[str, float] | None = None,
        stakes: Stakes = Stakes(),  # noqa: B008
    ) -> str | None:
        """Which of the words to touch, or None to stop. It never stops before `found` is 1.

        `clue` is None where there is none to read, and `number` is None for unlimited. `found`
        counts this turn's right guesses. `earlier` pairs each earlier clue with how many of its
        words are still unfound. `prior` multiplies a word's odds of being an agent.
        """
        return self._operative.next_guess(
            clue, number, list(words), found, earlier, prior or {}, stakes
        )

    def clue(
        self,
        own: Iterable[str],
        rival: Iterable[str],
        bystanders: Iterable[str],
        assassins: Iterable[str],
        avoid: Iterable[str] = (),
        *,
        missed: Iterable[str] = (),
        behind: int | None = None,
        race: Race | None = None,
    ) -> Suggestion:
        """A legal clue for the visible words that is neither in `avoid` nor a form of one there.

        `missed` holds the own words that earlier clues meant. `behind` says that a rival is racing
        the team, with so many agents fewer left. Without it the aim is to take few turns, unless
        a `race` says how much time there is.
        """
        own, rival = list(own), list(rival)
        if behind is not None:
            race = against_rival(max(1, len(own) - behind))
        if race is None or not NERVES[self.style].races:
            race = alone(len(rival))
        return self._spymaster.clue(
            own, rival, list(bystanders), list(assassins), list(avoid), missed, race
        )

    def hardest(self, candidates: Iterable[str], others: Iterable[str]) -> str:
        """The own agent that is hardest to give a clue for, with `others` on the board."""
        return self._spymaster.hardest(list(candidates), list(others))

    def most_in_the_way(self, candidates: Iterable[str], own: Iterable[str]) -> str:
        """The candidate that most hinders clues for the own agents."""
        return self._spymaster.most_in_the_way(list(candidates), list(own))

    @cached_property
    def _lexicon(self) -> "Associations":
        from watchword.bots.lexicon.associations import load

        return load(self.language, self.sound_alikes)

    @cached_property
    def _operative(self) -> "Operative":
        from watchword.bots.thinking.operative import Operative

        return Operative(self._lexicon, NERVES[self.style])

    @cached_property
    def _spymaster(self) -> "Spymaster":
        from watchword.bots.thinking.spymaster import Spymaster

        return Spymaster(self.language, NERVES[self.style], self.sound_alikes)
