import { useEffect, useState } from "preact/hooks";

const SIZE = 100;
const FONT = `500 ${SIZE}px Oswald, sans-serif`; // as in card.css
const ONE_LINE_EMS = 4.6; // anything narrower fits a card at full size
const LONG_WORD_EMS = 5;
const SQUEEZE = 0.86;

const ruler = document.createElement("canvas").getContext("2d");

export interface Lettering {
  lines: string[];
  ems: number; // the widest line, as drawn
  squeeze: number; // narrower letters keep a long word taller
}

/** How to set a word on a card. It breaks only at a space; CSS scales it from its width. */
export function letter(word: string, language: string): Lettering {
  const text = word.toLocaleUpperCase(language);
  let lines = [text];
  if (measure(text) > ONE_LINE_EMS) {
    for (const { index } of text.matchAll(/ /g)) {
      const split = [text.slice(0, index), text.slice(index + 1)];
      if (widest(split) < widest(lines)) lines = split;
    }
  }
  const squeeze = widest(lines) > LONG_WORD_EMS ? SQUEEZE : 1;
  return { lines, ems: widest(lines) * squeeze, squeeze };
}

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
    document.fonts.load(FONT, letters.toUpperCase()).then(done, done);
  }, [letters]);
}
