import type { Identity, Mode, OutcomeView, Side } from "../protocol";
import { isTextKey, t } from "../text";

type Result = Pick<OutcomeView, "winners" | "reason" | "score">;

export interface Headline {
  text: string;
  tone?: Identity | Side;
}

export function verdict({ winners, score }: Result, mode: Mode): Headline {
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
    return `${t("outcome.score", { score: mode === "coop" ? `${score}/8` : score })}. ${remark}`;
  }
  if (mode === "coop" || mode === "duet" || (reason !== "agents" && reason !== "assassin")) {
    return t(reason === "agents" ? "reason.dummy" : `reason.${reason}`);
  }
  const [winner, loser] = winners.includes("red")
    ? (["red", "blue"] as const)
    : (["blue", "red"] as const);
  return t(`reason.${reason}.${reason === "agents" ? winner : loser}`);
}
