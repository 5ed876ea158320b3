import "./tips.css";
import { useEffect, useState } from "preact/hooks";
import { useVisit, type Visit } from "../room/context";
import { isExtraGuess, latestClue } from "../room/turn";
import { isSolo } from "../room/seats";
import { learning, noteLearnt, noteTip, showTips, type Tip } from "../state/learning";
import { useStore } from "../state/store";
import { t } from "../text";
import { Button } from "../ui/Button";
import type { DockProps } from "./usePicking";

/** The tip that fits this moment, of those not yet shown. */
function tipFor({ game, picking }: DockProps, { room, you, me, can }: Visit, left: readonly Tip[]) {
  const ownClue = game.phase === "guess" && you?.side === game.turn;
  const begun = picking.picked.length > 0;
  const moments: [Tip, boolean][] = [
    ["extra", can("guess") && isExtraGuess(game)],
    ["assassin", can("guess") && begun && !ownClue],
    ["key", can("give_clue") && (begun || picking.draft.typed !== "")],
    ["face", ownClue && !isSolo(room) && !room.settings.slow],
    ["goal", !game.log.some(({ by }) => by === me?.name)],
  ];
  return moments.find(([tip, now]) => now && left.includes(tip))?.[0];
}

/** For a seated player's first games. A tip stays until another comes, or its moment is over. */
export function Tips(props: DockProps) {
  const visit = useVisit();
  const { game } = props;
  const { mode } = visit.room.settings;
  const { tips } = useStore(learning);
  const [shown, show] = useState<{ tip: Tip; moment: string } | null>(null);
  const over = game.outcome !== null;
  // The goal holds from turn to turn, until this player has moved.
  const momentOf = (tip: Tip) =>
    tip === "goal"
      ? String(game.log.some(({ by }) => by === visit.me?.name))
      : `${game.phase} ${latestClue(game)}`;
  const tip = shown && !over && shown.moment === momentOf(shown.tip) ? shown.tip : null;
  const fitting = over ? undefined : tipFor(props, visit, tips);
  const next = tip && fitting === "goal" ? undefined : fitting; // it pushes no other aside
  const moment = next && momentOf(next);

  useEffect(() => {
    if (!next || !moment) return;
    show({ tip: next, moment });
    noteTip(next);
  }, [next, moment]);
  useEffect(() => {
    if (over) noteLearnt();
  }, [over]);

  const turnOff = () => {
    showTips(false);
    show(null);
  };
  return (
    <div class="tips" aria-live="polite">
      {tip && (
        <div class="tip" role="note" aria-label={t("tips")}>
          <p>
            {t(
              tip === "goal" && (mode === "coop" || mode === "duet")
                ? `tip.goal.${mode}`
                : `tip.${tip}`,
            )}{" "}
            <button type="button" onClick={turnOff}>
              {t("tips.off")}
            </button>
          </p>
          <Button kind="quiet" icon="close" label={t("tips.dismiss")} onPress={() => show(null)} />
        </div>
      )}
    </div>
  );
}
