/** What this browser has made of the daily boards. */

import type { Daily } from "../protocol";
import { recall, remember } from "../state/storage";

export interface Board {
  language: string;
  seat: Daily["seat"];
  date: string;
}

/** The first at a board, which is the one that counts. */
export interface Attempt {
  room?: string; // the code of the latest room that it was played in
  moved?: boolean; // a card has been turned, so a new start would know too much
  score?: number; // once it is over: 0 for a loss
  onTime?: boolean; // it was begun on its own date
}

export const SEATS: Daily["seat"][] = ["red_operative", "red_spymaster"];

const keyOf = ({ language, seat, date }: Board) => `${language} ${seat} ${date}`;
const all = () => (recall("daily") ?? {}) as Record<string, Attempt>;

export const attemptAt = (board: Board): Attempt | undefined => all()[keyOf(board)];

export function noteAttempt(board: Board, changes: Attempt) {
  remember("daily", { ...all(), [keyOf(board)]: { ...attemptAt(board), ...changes } });
}

/** Oldest first. */
export function attemptsIn(language: string): (Board & Attempt)[] {
  return Object.entries(all())
    .map(([key, attempt]) => {
      const [its = "", seat, date = ""] = key.split(" ");
      return { ...attempt, language: its, seat: seat as Daily["seat"], date };
    })
    .filter((attempt) => attempt.language === language)
    .sort((one, other) => one.date.localeCompare(other.date));
}

/** By this device's calendar, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const dateAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);
export const daysAfter = (date: string, days: number) =>
  dateAt(Date.parse(date) + days * 86400_000);

/** Days in a row with either board finished. Today breaks nothing before it is played. */
export function streaks(language: string): { now: number; best: number } {
  const lengths = new Map<string, number>();
  for (const { date, score, onTime } of attemptsIn(language)) {
    if (score !== undefined && onTime)
      lengths.set(date, (lengths.get(daysAfter(date, -1)) ?? 0) + 1);
  }
  const now = lengths.get(today()) ?? lengths.get(daysAfter(today(), -1)) ?? 0;
  return { now, best: Math.max(0, ...lengths.values()) };
}

/** Before version 0.2 a day had one score, and a room for each language, in the order begun. */
export function migrateDays() {
  type Day = Attempt & { rooms: Record<string, string> };
  const days = recall("days") as Record<string, Day> | null;
  if (!days) return;
  const moved: Record<string, Attempt> = {};
  for (const [date, { rooms, score, onTime }] of Object.entries(days)) {
    const [first = "en", ...others] = Object.keys(rooms);
    for (const language of [first, ...others]) {
      const attempt = { room: rooms[language], moved: true, onTime };
      const key = keyOf({ language, seat: "red_operative", date });
      moved[key] = language === first ? { ...attempt, score } : attempt;
    }
  }
  remember("daily", { ...moved, ...all() });
  if (Object.keys(moved).every((key) => key in all())) remember("days", null); // storage may be full
}
