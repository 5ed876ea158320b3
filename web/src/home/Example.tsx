import "./example.css";
import { useEffect, useState } from "preact/hooks";
import { Card } from "../board/Card";
import { WordsLanguage } from "../board/CardText";
import { useCardFont } from "../board/lettering";
import { ClueText } from "../board/ClueText";
import type { Identity } from "../protocol";
import { homeLanguage, t } from "../text";
import { EXAMPLES } from "../text/examples";

const TURN_MS = 1300;
// The first and the last word answer the clue, and turn over one after the other.
const ANSWERS = [0, 5];
const COVERED: Partial<Record<number, Identity>> = { 2: "blue" };

export function Example() {
  const language = homeLanguage();
  const translated = [t("home.example.clue"), ...t("home.example.words").split(" ")];
  const [clue = "", ...words] = EXAMPLES[language]?.split(",") ?? translated;
  const [found, setFound] = useState(0);
  useCardFont(words.join(""));

  useEffect(() => {
    if (found === ANSWERS.length) return;
    const timer = setTimeout(() => setFound(found + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [found]);

  return (
    <div class="example" aria-hidden="true">
      <div class="example-clue" data-tone="red">
        <WordsLanguage.Provider value={language}>
          <ClueText word={clue} number={ANSWERS.length} />
        </WordsLanguage.Provider>
      </div>
      {words.map((word, card) => (
        <div key={card} class="card-slot">
          <Card
            face={{ word, cover: ANSWERS.slice(0, found).includes(card) ? "red" : COVERED[card] }}
            language={language}
          />
        </div>
      ))}
    </div>
  );
}
