import type { Identity, Mode, OutcomeView, Side } from "../protocol";
import { isTextKey, t } from "../text";

type Result = Pick<OutcomeView, "winners" | "reason" | "score">;

export interface Headline {
  text: string;
  tone?: Identity | Side;
  won?: boolean;
}

/** For the player of a side, or for anyone else. */
export function verdict({ winners, score }: Result, mode: Mode, side?: Side): Headline {
  if (side) {
    const won = winners.includes(side);
    const tone = side === "a" || side === "b" ? "agent" : side;
    return { text: t(won ? "outcome.won" : "outcome.lost"), tone: won ? tone : "assassin", won };
  }
  if (mode === "coop" || mode === "duet") {
    return score === null
      ? { text: t("outcome.failed"), tone: "assassin" }
      : { text: t("outcome.accomplished"), tone: "agent" };
  }
  const tone = winners.includes("red") ? "red" : "blue";
  return { text: t(`outcome.${tone}`), tone };
}

/** Why it ended so, and for a co-op win what the score is worth. */
export function explanation({ winners, reason, score }: Result, mode: Mode): string {
  if (score !== null) {
    const caption = `outcome.coop.${score}`;
    const remark = mode === "coop" && isTextKey(caption) ? t(caption) : t("reason.agents");
    return `${t("outcome.score", { score: score })}. ${remark}`;
  }
  if (mode === "coop" || mode === "duet" || (reason !== "agents" && reason !== "assassin")) {
    return t(reason === "agents" ? "reason.dummy" : `reason.${reason}`);
  }
  const [winner, loser] = winners.includes("red")
    ? (["red", "blue"] as const)
    : (["blue", "red"] as const);
  return t(`reason.${reason}.${reason === "agents" ? winner : loser}`);
}
