import { byTurn } from "../../log/entries";
import type { Daily, Identity } from "../../protocol";
import { useVisit } from "../../room/context";
import { link } from "../../route";
import { dayName, t } from "../../text";
import { Button } from "../../ui/Button";
import { Share } from "../../ui/Share";
import { attemptAt, streaks } from "../../daily/attempts";
import { CalendarButton } from "../../daily/DailyButtons";
import { openDaily } from "../../daily/open";
import type { DockProps } from "../usePicking";
import { Extras } from "./Extras";

const SQUARES: Partial<Record<Identity, string>> = {
  red: "🟩",
  blue: "🟦",
  bystander: "⬜",
  assassin: "⬛",
};

export function DailyResult({ game, picking, daily }: DockProps & { daily: Daily }) {
  const { room, welcome } = useVisit();
  const board = { ...daily, language: room.settings.language };
  const score = game.outcome?.score ?? 0;
  const counted = attemptAt(board)?.score ?? score;
  const days = streaks(board.language).now;
  const gave = daily.seat === "red_spymaster";
  const other = { ...board, seat: gave ? "red_operative" : "red_spymaster" } as const;

  // A row a turn. It has no word and no place, so it spoils nothing.
  const rows = byTurn(game.log).map((turn) =>
    turn.map(({ kind, identity }) => (kind === "guess" && identity ? SQUARES[identity] : "")),
  );
  const text = [
    `Watchword · ${dayName(daily.date)} · ${t(gave ? "home.solo.spymaster" : "home.solo.operative")}`,
    `${t("daily.points", { count: score })} · ${t("daily.toBeat", { par: daily.par })}`,
    ...rows.map((row) => row.join("")).filter(Boolean),
  ].join("\n");

  return (
    <>
      <div class="dock-actions even">
        <Share kind="main" text={text} url={link("./", welcome.address)}>
          {t("daily.share")}
        </Share>
        {attemptAt(other)?.score === undefined && (
          <Button onPress={() => openDaily(other)}>
            {t(gave ? "daily.nowGuess" : "daily.nowGive")}
          </Button>
        )}
      </div>
      <Extras game={game} picking={picking}>
        <CalendarButton language={board.language} seat={daily.seat} />
        {counted !== score ? (
          <small>{t("daily.firstCounts")}</small>
        ) : (
          days > 0 && <strong>{t("daily.streak", { count: days })}</strong>
        )}
      </Extras>
    </>
  );
}
