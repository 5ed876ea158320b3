import { CardText } from "../board/CardText";
import type { Thought, Tie } from "../protocol";
import { t } from "../text";

/** A few words on what ties a card to a clue. */
export function tieText({ kind, via, part }: Tie, earlier?: string | null): string {
  const tie = t(kind === "together" && via ? "tie.together.via" : `tie.${kind}`, {
    via: via ?? "",
    part: part ?? "",
  });
  const text = part && kind !== "shows" ? t("tie.part", { part, tie }) : tie;
  return earlier ? t("tie.earlier", { clue: earlier, tie: text }) : text;
}

export const unsureText = (word: number) =>
  t(word === 2 ? "unsure.second" : word === 3 ? "unsure.third" : "unsure.rest");

/** What the computer players say of a turn: a line for each reason, and if one stopped short. */
export function Reasons({ thoughts, words }: { thoughts: Thought[]; words: string[] }) {
  const lines = new Map(
    thoughts.flatMap(({ ties = {}, earlier }) =>
      Object.entries(ties).map(([card, tie]) => [Number(card), tie && tieText(tie, earlier)]),
    ),
  );
  const cardsOf = (line?: string) => [...lines.keys()].filter((card) => lines.get(card) === line);
  const unsureOf = thoughts.at(-1)?.unsure_of;
  return (
    <>
      {[...new Set(lines.values())].map((line) => (
        <small key={line} class="log-remark log-reason">
          {cardsOf(line).map((card) => (
            <CardText key={card} card={words[card] ?? ""} />
          ))}
          <span>{line}</span>
        </small>
      ))}
      {unsureOf && <small class="log-remark">{unsureText(unsureOf)}</small>}
    </>
  );
}
