"""Learns a language's endings from its inflected forms, so that they need not be listed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from watchword.words.forms.dictionary import ENDINGS_KEY, Ending

_REGULAR = 12  # an ending is regular if this many words are seen with it
_FIRST_LETTER = 0x100


class Paradigms:
    def __init__(self, lemmas: Mapping[str, set[str]], zipf: Mapping[str, float]) -> None:
        """`lemmas` has each form's dictionary forms. Each regular ending is a paradigm."""
        seen = Counter(
            _change(one, form) for form in lemmas if form in zipf for one in lemmas[form]
        )
        regular = sorted((-n, change) for change, n in seen.items() if change and n >= _REGULAR)
        self._letters = {change: chr(_FIRST_LETTER + i) for i, (_, change) in enumerate(regular)}
        self._taken: dict[str, set[str]] = defaultdict(set)
        self.irregular: dict[str, set[str]] = {}  # the forms in use that no ending explains
        for form, own in lemmas.items():
            for lemma in own:
                if (change := _change(lemma, form)) and change in self._letters:
                    self._taken[lemma].add(self._letters[change])
                elif zipf.get(form, 0) >= 1.5:
                    self.irregular[form] = own

    def of(self, word: str) -> str:
        return "".join(sorted(self._taken.get(word, ())))

    def lines(self) -> Iterator[str]:
        for (old, new), letter in self._letters.items():
            yield "\t".join((ENDINGS_KEY, *Ending(letter, old, new, "")))


def _change(lemma: str, form: str) -> tuple[str, str] | None:
    shared = next(n for n in range(len(lemma), -1, -1) if form.startswith(lemma[:n]))
    return (lemma[shared:], form[shared:]) if shared else None
