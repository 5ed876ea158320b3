import { useEffect, useState } from "preact/hooks";
import { Store, useStore } from "../state/store";

const SIZE = 100;
const FONT = `500 ${SIZE}px Oswald, sans-serif`; // as in card.css
const ONE_LINE_EMS = 4.6; // anything narrower fits a card at full size
const LONG_WORD_EMS = 5;
const UNBROKEN_EMS = 6; // a wider word is easier to read in two pieces than in small letters
const SQUEEZE = 0.86;
const SHORTEST_PIECE = 3;

const GAP = "\u200b"; // a line may end here with no hyphen
const MARKS = /[\u00ad\u200b]/g; // a soft hyphen or a gap
// Chinese, Japanese and Korean break between any two letters, but before none of the small ones.
const UNSPACED =
  /[\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}](?=\p{Lo})(?![ぁぃぅぇぉっゃゅょァィゥェォッャュョ])/gu;

type Hyphenate = (word: string) => string;

/** By language. Each is fetched when a word first needs it. */
const hyphenators = new Store<Partial<Record<string, Hyphenate>>>({});

const ruler = document.createElement("canvas").getContext("2d");

interface Lettering {
  lines: string[];
  ems: number; // the widest line, as drawn
  squeeze: number; // narrower letters keep a long word taller
}

/** In capitals it would be SS, and MAẞE is not MASSE. */
export const keepSharpS = (word: string) => word.replaceAll("ß", "ẞ");

const capitals = (word: string, language: string) => keepSharpS(word).toLocaleUpperCase(language);

/** How to set a word on a card. CSS scales it from its width, so a word with no break shrinks. */
export function useLettering(word: string, language: string): Lettering {
  const patterns = patternsFor(word, language);
  const hyphenate = useStore(hyphenators)[patterns];
  const text = capitals(word, language);
  const atGaps = breaks(text.replace(/[ -]/g, `$&${GAP}`), 2);
  let lines = measure(text) > ONE_LINE_EMS ? narrowest([[text], ...atGaps]) : [text];

  const long = widest(lines) > UNBROKEN_EMS;
  useEffect(() => {
    if (long) void fetchPatterns(patterns);
  }, [long, patterns]);
  // With two breaks at most, since a card has room for three lines.
  for (const count of [2, 3]) {
    if (widest(lines) <= UNBROKEN_EMS) break;
    lines = narrowest([lines, ...breaks(withBreaks(word, language, hyphenate), count)]);
  }
  const squeeze = widest(lines) > LONG_WORD_EMS ? SQUEEZE : 1;
  return { lines, ems: widest(lines) * squeeze, squeeze };
}

/** A word in another alphabet than its room's is not in the room's language. */
function patternsFor(word: string, language: string): string {
  if (/\p{sc=Greek}/u.test(word)) return "el";
  const stray = /\p{sc=Cyrillic}/u.test(word) && !["bg", "sr", "uk"].includes(language);
  return stray ? "ru" : language;
}

export async function fetchPatterns(language: string) {
  try {
    const patterns = await (await import("./hyphenation")).PATTERNS[language]?.();
    if (!patterns || hyphenators.value[language]) return;
    hyphenators.set({ ...hyphenators.value, [language]: patterns.hyphenateSync });
  } catch {
    // Without a connection the word stays whole.
  }
}

/** A word in capitals, with a mark wherever a line may end. */
function withBreaks(word: string, language: string, hyphenate?: Hyphenate): string {
  const marked = word.replace(/\p{L}+/gu, (letters) =>
    (hyphenate?.(letters.toLocaleLowerCase(language)) ?? letters).replace(
      /\u00ad/g,
      (mark, at: number, whole: string) => {
        const ends = [whole.slice(0, at), whole.slice(at)].map((end) => end.replaceAll(mark, ""));
        return ends.some((end) => end.length < SHORTEST_PIECE) ? "" : mark;
      },
    ),
  );
  return capitals(marked, language).replace(/[ -]/g, `$&${GAP}`).replace(UNSPACED, `$&${GAP}`);
}

/** Each way to make so many lines of a marked text. */
function breaks(marked: string, count: number): string[][] {
  const line = (text: string) => text.replace(MARKS, "").trim();
  if (count === 1) return [[line(marked)]];
  return [...marked.slice(0, -1).matchAll(MARKS)].flatMap(({ 0: mark, index }) => {
    const first = line(marked.slice(0, index)) + (mark === GAP ? "" : "-");
    return breaks(marked.slice(index + 1), count - 1).map((rest) => [first, ...rest]);
  });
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
