import { recall, remember } from "../state/storage";

/** A day's board, as this browser has played it. */
interface Day {
  rooms: Partial<Record<string, string>>; // codes, by language
  score?: number; // of the first game finished: 0 for a loss
  onTime?: boolean; // it was played on its own date
}

const allDays = () => (recall("days") ?? {}) as Partial<Record<string, Day>>;

export const dayOf = (date: string): Day => allDays()[date] ?? { rooms: {} };

export function noteDay(date: string, changes: Partial<Day>) {
  remember("days", { ...allDays(), [date]: { ...dayOf(date), ...changes } });
}

/** By this device's calendar, as YYYY-MM-DD. */
export function dateOf(daysAgo = 0): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/** Days in a row. Today counts once it is played, and breaks nothing before. */
export function streak(): number {
  const days = allDays();
  const played = (daysAgo: number) => {
    const day = days[dateOf(daysAgo)];
    return day?.score !== undefined && day.onTime;
  };
  const first = played(0) ? 0 : 1;
  let count = 0;
  while (played(first + count)) count++;
  return count;
}
