import { useEffect, useState } from "preact/hooks";

const SIZE = 100;
const FONT = `500 ${SIZE}px Oswald, sans-serif`; // as in card.css
const ONE_LINE_EMS = 4.6; // anything narrower fits a card at full size
const LONG_WORD_EMS = 5;
const UNBROKEN_EMS = 6; // a wider word is easier to read in two pieces than in small letters
const SQUEEZE = 0.86;
const SHORTEST_PIECE = 3;
const VOWEL = /[aeiouyаеиоуыэюяєіαεηιουω]/i;

const ruler = document.createElement("canvas").getContext("2d");

export interface Lettering {
  lines: string[];
  ems: number; // the widest line, as drawn
  squeeze: number; // narrower letters keep a long word taller
}

/** In capitals it would be SS, and MAẞE is not MASSE. */
export const keepSharpS = (word: string) => word.replaceAll("ß", "ẞ");

/** How to set a word on a card. CSS scales it from its width. */
export function letter(word: string, language: string): Lettering {
  const text = keepSharpS(word).toLocaleUpperCase(language);
  let lines = measure(text) > ONE_LINE_EMS ? narrowest([[text], ...atGaps(text)]) : [text];
  // With two breaks at most, since a card has room for three lines.
  for (const count of [2, 3]) {
    if (widest(lines) > UNBROKEN_EMS) lines = narrowest([lines, ...breaks(text, count)]);
  }
  const squeeze = widest(lines) > LONG_WORD_EMS ? SQUEEZE : 1;
  return { lines, ems: widest(lines) * squeeze, squeeze };
}

/** Each way to make two lines at a space, or after a hyphen. */
const atGaps = (text: string) =>
  [...text.matchAll(/[ -](?=.)/g)].map(({ index }) => [
    text.slice(0, index + 1).trim(),
    text.slice(index + 1),
  ]);

/** Each way to make two lines inside a word: before a syllable, as far as vowels can tell. */
function inWords(text: string): string[][] {
  const letters: string[] = text.match(/\P{M}\p{M}*/gu) ?? [];
  const isVowel = (at: number) => VOWEL.test(letters[at]?.normalize("NFD") ?? "");
  const places = [...letters.keys()]
    .filter((at) =>
      /^[^ -]+$/.test(
        letters.slice(Math.max(at - SHORTEST_PIECE, 0), at + SHORTEST_PIECE).join(""),
      ),
    )
    .filter((at) => at >= SHORTEST_PIECE && at <= letters.length - SHORTEST_PIECE);
  const syllables = places.filter((at) => !isVowel(at) && isVowel(at + 1) && letters[at] !== "H");
  const hyphen = /\p{Lu}/u.test(text) ? "-" : ""; // scripts without capitals have none
  return (syllables.length ? syllables : places).map((at) => [
    letters.slice(0, at).join("") + hyphen,
    letters.slice(at).join(""),
  ]);
}

function breaks(text: string, count: number): string[][] {
  if (count === 1) return [[text]];
  return [...atGaps(text), ...inWords(text)].flatMap(([first = "", rest = ""]) =>
    breaks(rest, count - 1).map((lines) => [first, ...lines]),
  );
}

const narrowest = (ways: string[][]) =>
  ways.reduce((best, lines) => (widest(lines) < widest(best) ? lines : best));

const widest = (lines: string[]) => Math.max(...lines.map(measure));

function measure(text: string): number {
  if (!ruler) return text.length;
  ruler.font = FONT;
  return ruler.measureText(text).width / SIZE;
}

/** Draws again once the font has come for these letters, since their widths change with it. */
export function useCardFont(letters: string) {
  const [, setLoaded] = useState("");
  useEffect(() => {
    const done = () => setLoaded(letters);
    document.fonts.load(FONT, keepSharpS(letters).toUpperCase()).then(done, done);
  }, [letters]);
}
