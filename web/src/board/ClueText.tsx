import "./clue.css";
import { useContext } from "preact/hooks";
import { Capitals, WordsLanguage } from "./CardText";
import type { Clue } from "../protocol";
import { t } from "../text";
import { Icon } from "../ui/Icon";

export function ClueText({ word, number }: Clue) {
  const language = useContext(WordsLanguage);
  return (
    <span class="clue" style={{ "--letters": word?.length ?? 1 }}>
      {word === null ? (
        <span role="img" aria-label={t("clue.spoken")} title={t("clue.spoken")}>
          <Icon name="chat" />
        </span>
      ) : (
        <span class="clue-word">
          <Capitals text={word} language={language} />
        </span>
      )}{" "}
      {number === "unlimited" ? (
        <b class="clue-number" role="img" aria-label={t("clue.unlimited")}>
          ∞
        </b>
      ) : (
        <b class="clue-number">{number}</b>
      )}
    </span>
  );
}
