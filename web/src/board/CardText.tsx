import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isPicture, Picture } from "../pictures";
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

export const Capitals = ({ text, language }: { text: string; language?: string }) => (
  <bdi class="capitals" lang={language} translate={false}>
    {keepSharpS(text)}
  </bdi>
);
