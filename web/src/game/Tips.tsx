import "./tips.css";
import { useEffect, useState } from "preact/hooks";
import type { GameView, Phase } from "../protocol";
import { useVisit, type Visit } from "../room/context";
import { isSolo, SEAT_SIDE } from "../room/seats";
import { isExtraGuess } from "../room/turn";
import { learning, noteLearnt, noteTip, showTips, type Tip } from "../state/learning";
import { useStore } from "../state/store";
import { t } from "../text";
import { Button } from "../ui/Button";
import { useMedia } from "../ui/useMedia";
import type { DockProps } from "./usePicking";

const CRAMPED = "(max-width: 1099px) and (max-height: 700px)"; // as in game.css

interface Shown {
  tip: Tip;
  phase: Phase;
  logged: number; // the length of the log when it came
}

/** The tips that fit this moment, the most pressing first. Some wait until no other is in sight. */
function fitting({ game, picking }: DockProps, { room, you, can }: Visit, clear: boolean): Tip[] {
  const ownClue = game.phase === "guess" && you?.side === game.turn;
  const begun = picking.picked.length > 0;
  const moments: [Tip, boolean][] = [
    ["extra", can("guess") && isExtraGuess(game)],
    ["assassin", can("guess") && begun && !ownClue],
    ["key", can("give_clue") && (begun || picking.draft.typed !== "")],
    ["face", ownClue && !isSolo(room) && !room.settings.slow],
    ["goal", clear && game.daily?.seat !== "red_operative"], // whose instruction says it
    ["key", can("give_clue") && clear],
  ];
  return game.outcome ? [] : moments.filter(([, now]) => now).map(([tip]) => tip);
}

/** A tip lasts for its part of a turn. The goal lasts for a round, or until this player moves. */
function lasts({ tip, phase, logged }: Shown, game: GameView, { me }: Visit): boolean {
  if (game.outcome) return false;
  const since = game.log.slice(logged);
  const clues = since.filter(({ kind }) => kind === "clue").length;
  if (tip === "goal") return clues <= 2 && !since.some(({ by }) => by === me?.name);
  return !clues && phase === game.phase;
}

function TipText({ tip }: { tip: Tip }) {
  const { room, me } = useVisit();
  const { mode } = room.settings;
  if (tip !== "goal") return <>{t(`tip.${tip}`)}</>;
  if (mode === "coop" || mode === "duet") return <>{t(`tip.goal.${mode}`)}</>;
  const side = me && SEAT_SIDE[me.seat];
  return (
    <>
      {side && <b>{t("tip.side", { side: t(`side.${side}`) })}</b>} {t("tip.goal")}
    </>
  );
}

/** For a seated player's first games: one at a time, and each only once. */
export function Tips(props: DockProps) {
  const visit = useVisit();
  const { game } = props;
  const { tips: unseen } = useStore(learning);
  const [shown, show] = useState<Shown | null>(null);
  const tip = shown && lasts(shown, game, visit) ? shown.tip : null;
  const hidden = useMedia(CRAMPED) && visit.room.missing.length > 0; // so it is kept for later
  const next = fitting(props, visit, !tip).find((it) => !hidden && unseen.includes(it));

  useEffect(() => {
    if (!next) return;
    show({ tip: next, phase: game.phase, logged: game.log.length });
    noteTip(next);
  }, [next, game.phase, game.log.length]);
  useEffect(() => {
    if (game.phase === "over") noteLearnt();
  }, [game.phase]);

  function turnOff() {
    showTips(false);
    show(null);
  }
  return (
    <div class="tips" aria-live="polite">
      {tip && (
        <div class="tip" role="note" aria-label={t("tips")}>
          <p>
            <TipText tip={tip} />{" "}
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
