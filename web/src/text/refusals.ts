import { isTextKey, listOf, t, type TextKey } from ".";
import type { ClueRuling, Refused } from "../protocol";

export function refusalText({ code, params }: Refused): string {
  // Typed, so that a code with no sentence fails the build. A newer server may still send one.
  const key: TextKey = `refusal.${code}`;
  if (!isTextKey(key)) return t("refusal.server_fault");
  const blanks = Object.entries(params).map(([name, value]): [string, string] => [
    name,
    Array.isArray(value) ? listOf(value.map(seatName)) : String(value),
  ]);
  return t(key, Object.fromEntries(blanks));
}

function seatName(seat: string): string {
  const key = `seat.${seat}`;
  return isTextKey(key) ? t(key) : seat;
}

/** What the referee found, and then what the spymaster can do about it. Not for a fair clue. */
export function rulingText({ verdict, code, word, way }: ClueRuling, unanswered: boolean): string {
  if (way === "give") return t("question.allowed");
  if (way === "refused" || !code) return t(`way.${way}`);
  if (unanswered) return `${t("question.unanswered")} ${t(`way.${way}`)}`;
  const certainty = t(verdict === "illegal" ? "verdict.illegal" : "verdict.doubtful");
  return `${certainty} ${t(`ruling.${code}`, { word })} ${t(`way.${way}`)}`;
}
