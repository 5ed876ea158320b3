import { cardName } from "../pictures";
import type { Entry } from "../protocol";
import { t } from "../text";

/** A line of the log as a sentence. */
export function entryText(entry: Entry): string {
  const { kind, side, by, word, number, identity, seat, votes } = entry;
  const blanks = {
    name: by ?? t("someone"),
    side: side ? t(`side.${side}`) : "",
    word: word ? (kind === "clue" ? word : cardName(word)) : t("clue.spoken"),
    number: number === "unlimited" ? t("clue.unlimited") : (number ?? ""),
    identity: identity ? t(`identity.${identity}`) : "",
    seat: seat ? t(`seat.${seat}`) : "",
    invalid: votes?.[0],
    valid: votes?.[1],
  };
  if (kind === "clue_falls" || kind === "clue_stands") {
    if (!votes?.some(Boolean)) return t(`log.${kind}.referee`);
    // Each team has one voice, so unequal votes can tie. Duet has no teams.
    const teams = side === "red" || side === "blue";
    if (entry.tied && teams) return t(`log.${kind}.tied`, blanks);
  }
  if (entry.browsers) {
    const text = t("log.seat.browsers", { ...blanks, browsers: entry.browsers });
    return entry.voucher ? `${text} ${t("log.seat.voucher", { name: entry.voucher })}` : text;
  }
  const text = t(kind === "time_out" && word ? "log.time_out.cover" : `log.${kind}`, blanks);
  return entry.overruled ? `${text} ${t("log.overruled")}` : text;
}

/** Each clue with what came of it, and sudden death apart. */
export function byTurn(entries: Entry[]): Entry[][] {
  const turns: Entry[][] = [];
  for (const entry of entries) {
    const opensSuddenDeath = entry.sudden_death && !turns.at(-1)?.[0]?.sudden_death;
    if (entry.kind === "clue" || opensSuddenDeath || !turns.length) turns.push([]);
    turns.at(-1)?.push(entry);
  }
  return turns;
}
