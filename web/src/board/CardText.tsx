import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { cardName, isPicture, Picture } from "../pictures";
import { listOf, t, type TextKey } from "../text";
import { keepSharpS } from "./lettering";

/** That of the game in sight. Capitals follow it, and not the page's: Turkish has İ and I. */
export const WordsLanguage = createContext<string | undefined>(undefined);

/** A card or a clue in a line of text: its word, or a thumbnail. */
export function CardText({ card }: { card: string }) {
  const language = useContext(WordsLanguage);
  return isPicture(card) ? (
    <span class="thumbnail">
      <Picture card={card} />
    </span>
  ) : (
    <Capitals text={card} language={language} />
  );
}

/** A sentence with cards for its {words}. Pictures are shown, since their names run together. */
export function AboutCards({ text, cards }: { text: TextKey; cards: string[] }) {
  const sentence = t(text, { words: listOf(cards.map(cardName)) });
  if (!cards.some(isPicture)) return <>{sentence}</>;
  const [before, after] = t(text, { words: "\n" }).split(/\u2068?\n\u2069?/);
  return (
    <>
      <span class="unseen">{sentence}</span>
      <span aria-hidden="true">
        {before}
        {cards.map((card, place) => (
          <span key={card} title={cardName(card)}>
            {place > 0 && " · "}
            <CardText card={card} />
          </span>
        ))}
        {after?.replace(/^[.。]$/, "")}
      </span>
    </>
  );
}

export const Capitals = ({ text, language }: { text: string; language?: string }) => (
  <bdi class="capitals" lang={language} translate={false}>
    {keepSharpS(text)}
  </bdi>
);
