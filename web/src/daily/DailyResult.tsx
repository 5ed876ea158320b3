import { useEffect, useState } from "preact/hooks";
import { byTurn } from "../log/entries";
import type { Daily, GameView, Identity } from "../protocol";
import { useVisit } from "../room/context";
import { link } from "../route";
import { dayName, t } from "../text";
import { Button } from "../ui/Button";
import { Share } from "../ui/Share";
import { dayOf, noteDay, streak } from "./days";

const SQUARES: Partial<Record<Identity, string>> = {
  red: "🟥",
  blue: "🟦",
  bystander: "⬜",
  assassin: "⬛",
};

export function DailyResult({ game, daily }: { game: GameView; daily: Daily }) {
  const { me, welcome, open } = useVisit();
  const score = game.outcome?.score ?? 0;
  const played = me?.seat === "red_operative";
  const [days, setDays] = useState(0);
  useEffect(() => {
    if (played && dayOf(daily.date).score === undefined) noteDay(daily.date, { score });
    setDays(streak());
  }, [played, daily.date, score]);

  // A row a turn. It has no word and no place, so it spoils nothing.
  const rows = byTurn(game.log).map((turn) =>
    turn.map(({ kind, identity }) => (kind === "guess" && identity ? SQUARES[identity] : "")),
  );
  const text = [
    `Watchword · ${dayName(daily.date)}`,
    t("daily.score", { score, par: daily.par }),
    ...rows.map((row) => row.join("")).filter(Boolean),
  ].join("\n");

  return (
    <>
      <div class="dock-actions even">
        <Share kind="main" text={text} url={link("./", welcome.address)}>
          {t("daily.share")}
        </Share>
        <Button icon="play" onPress={() => open("replay")}>
          {t("panel.replay")}
        </Button>
      </div>
      <div class="dock-extras">
        {days > 0 && <strong>{t("daily.streak", { count: days })}</strong>}
        <a class="button quiet" href="./">
          {t("door.home")}
        </a>
      </div>
    </>
  );
}
