import { useEffect, useState } from "preact/hooks";
import type { Daily } from "../protocol";
import { dayName, t } from "../text";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { attemptAt, attemptsIn, daysAfter, streaks, today, type Board } from "./attempts";
import { openDaily } from "./open";

const UNFINISHED_DAYS = 7;
const TICK_MS = 30_000;

const Calendar = lazy(async () => (await import("./Calendar")).Calendar);

/** For the front page. The second board waits until the first is done, to keep the way in short. */
export function DailyButtons({ language }: { language: string }) {
  const date = useToday();
  const first: Board = { language, seat: "red_operative", date };
  const second: Board = { ...first, seat: "red_spymaster" };
  const days = streaks(language).now;
  const unfinished = attemptsIn(language)
    .filter((it) => it.score === undefined && it.date < date)
    .filter((it) => it.date >= daysAfter(date, -UNFINISHED_DAYS))
    .at(-1);
  const notes = [points(first), days > 0 && t("daily.streak", { count: days })].filter(Boolean);
  return (
    <>
      <Button icon="calendar" onPress={() => openDaily(first)}>
        {t("daily.today")} {notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </Button>
      {(points(first) ?? attemptAt(second)) && (
        <Button onPress={() => openDaily(second)}>
          {t("daily.second")} <small>{points(second) ?? t("home.solo.spymaster")}</small>
        </Button>
      )}
      {unfinished && (
        <Button onPress={() => openDaily(unfinished)}>
          {t("daily.finish", { date: dayName(unfinished.date) })}
        </Button>
      )}
    </>
  );
}

export function CalendarButton(props: { language: string; seat?: Daily["seat"] }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="calendar" onPress={() => setShown(true)}>
        {t("daily.calendar")}
      </Button>
      {shown && <Calendar {...props} onClose={() => setShown(false)} />}
    </>
  );
}

function points(board: Board): string | undefined {
  const score = attemptAt(board)?.score;
  return score === undefined ? undefined : t("daily.points", { count: score });
}

/** It draws again now and then, for a page that is left open over midnight. */
export function useToday(): string {
  const [, setTime] = useState(0);
  useEffect(() => {
    const tick = () => setTime(Date.now());
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
  return today();
}
