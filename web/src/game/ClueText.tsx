import "./clue.css";
import type { Clue } from "../protocol";
import { t } from "../text";

export function ClueText({ word, number }: Clue) {
  const text = word ?? t("clue.spoken");
  return (
    <span class="clue" style={{ "--letters": text.length }}>
      <bdi class="clue-word" translate={false}>
        {text}
      </bdi>{" "}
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
