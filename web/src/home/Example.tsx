import "./example.css";
import { useEffect, useState } from "preact/hooks";
import { Card } from "../board/Card";
import { useCardFont } from "../board/lettering";
import { ClueText } from "../board/ClueText";
import type { Identity } from "../protocol";
import { language, t } from "../text";

const TURN_MS = 1300;
// The first and the last word answer the clue, and turn over one after the other.
const ANSWERS = [0, 5];
const COVERED: Partial<Record<number, Identity>> = { 2: "blue" };

export function Example() {
  const words = t("home.example.words").split(" ");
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
        <ClueText word={t("home.example.clue")} number={ANSWERS.length} />
      </div>
      {words.map((word, card) => (
        <div key={card} class="card-slot">
          <Card
            face={{ word, cover: ANSWERS.slice(0, found).includes(card) ? "red" : COVERED[card] }}
            language={language.value}
          />
        </div>
      ))}
    </div>
  );
}
