import "./calendar.css";
import { useState } from "preact/hooks";
import type { Daily } from "../protocol";
import { dayName, language as pageLanguage, languageName, t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import {
  attemptsIn,
  dateAt,
  daysAfter,
  SEATS,
  streaks,
  type Attempt,
  type Board,
} from "./attempts";
import { useToday } from "./DailyButtons";
import { openDaily } from "./open";

const SCORES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const A_MONDAY = "2024-01-01";

const named = (date: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(date).toLocaleDateString(pageLanguage.value, { ...parts, timeZone: "UTC" });

function monthsAfter(first: string, months: number): string {
  const date = new Date(first);
  return dateAt(date.setUTCMonth(date.getUTCMonth() + months));
}

export function Calendar(props: { language: string; seat?: Daily["seat"]; onClose: () => void }) {
  const { language } = props;
  const today = useToday();
  const [seat, setSeat] = useState(props.seat ?? "red_operative");
  const [first, setFirst] = useState(`${today.slice(0, 8)}01`);
  const attempts = attemptsIn(language).filter((it) => it.seat === seat);
  const [next, { now, best }] = [monthsAfter(first, 1), streaks(language)];
  const dates = Array.from({ length: 31 }, (_, day) => daysAfter(first, day)).filter(
    (it) => it < next,
  );

  return (
    <Dialog title={`${t("daily.calendar")} · ${languageName(language)}`} onClose={props.onClose}>
      <div class="calendar-seats">
        {SEATS.map((it) => (
          <label key={it} class="check">
            <input type="radio" name="seat" checked={it === seat} onChange={() => setSeat(it)} />
            {t(it === "red_operative" ? "home.solo.operative" : "home.solo.spymaster")}
          </label>
        ))}
      </div>
      <div class="calendar-month">
        <Button
          kind="quiet"
          icon="back"
          label={t("daily.monthBefore")}
          onPress={() => setFirst(monthsAfter(first, -1))}
        />
        <h3 aria-live="polite">{named(first, { month: "long", year: "numeric" })}</h3>
        <Button
          kind="quiet"
          icon="forward"
          label={t("daily.monthAfter")}
          disabled={next > today}
          onPress={() => setFirst(next)}
        />
      </div>
      <div class="calendar-days" style={{ "--first": new Date(first).getUTCDay() || 7 }}>
        {Array.from({ length: 7 }, (_, day) => (
          <small key={day} aria-hidden="true">
            {named(daysAfter(A_MONDAY, day), { weekday: "narrow" })}
          </small>
        ))}
        {dates.map((date) => (
          <Day
            key={date}
            board={{ language, seat, date }}
            today={today}
            attempt={attempts.find((it) => it.date === date)}
          />
        ))}
      </div>
      <p>
        <strong>{t("daily.streak", { count: now })}</strong> · {t("daily.best", { best })}
        <br />
        {t("daily.next", { time: untilMidnight() })}
      </p>
      <Spread scores={attempts.flatMap(({ score }) => score ?? [])} />
      <small>{t("daily.earlier.hint")}</small>
    </Dialog>
  );
}

function Day({ board, attempt, today }: { board: Board; attempt?: Attempt; today: string }) {
  const score = attempt?.score;
  const tone = score ? "agent" : score === 0 ? "assassin" : attempt && "bystander";
  const result =
    score === undefined ? attempt && t("daily.unfinished") : t("daily.points", { count: score });
  return (
    <div data-tone={tone} aria-current={board.date === today ? "date" : undefined}>
      <Button
        disabled={board.date > today}
        whyNot={t("refusal.no_such_day")}
        onPress={() => openDaily(board)}
      >
        <span class="unseen">{[dayName(board.date), result].filter(Boolean).join(": ")}</span>
        <small aria-hidden="true">{Number(board.date.slice(8))}</small>
        <b aria-hidden="true">{score ?? (attempt && "…")}</b>
      </Button>
    </div>
  );
}

function Spread({ scores }: { scores: number[] }) {
  const counts = SCORES.map((score) => scores.filter((it) => it === score).length);
  if (!scores.length) return null;
  return (
    <table class="calendar-spread">
      <caption>{t("daily.spread")}</caption>
      <tbody>
        <tr>
          {counts.map((count, score) => (
            <td key={score} style={{ "--share": count / Math.max(...counts) }}>
              {count || ""}
            </td>
          ))}
        </tr>
        <tr>
          {SCORES.map((score) => (
            <th key={score} scope="col" aria-label={t("daily.points", { count: score })}>
              {score}
            </th>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function untilMidnight(): string {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  const amount = (unit: string, value: number) =>
    value.toLocaleString(pageLanguage.value, { style: "unit", unit });
  return `${amount("hour", Math.floor(minutes / 60))} ${amount("minute", minutes % 60)}`;
}
