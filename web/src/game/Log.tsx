import "./log.css";
import type { Entry } from "../protocol";
import { t } from "../text";
import { Emblem } from "../ui/Emblem";
import { useScrolledToEnd } from "../ui/useScrolledToEnd";
import { ClueText } from "./ClueText";
import { entryText } from "./entries";

export function Log({ entries }: { entries: Entry[] }) {
  const list = useScrolledToEnd(entries.length);
  return (
    <div ref={list} class="log" role="group" aria-label={t("log")} tabIndex={0}>
      {entries.length === 0 && <small>{t("log.empty")}</small>}
      <ol>
        {byTurn(entries).map((turn, place) => (
          <li key={place} data-tone={turn[0]?.side ?? undefined}>
            {turn[0]?.sudden_death && <strong class="log-remark">{t("turn.sudden_death")}</strong>}
            {turn.map((entry, at) => (
              <Line key={at} entry={entry} />
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}

function byTurn(entries: Entry[]): Entry[][] {
  const turns: Entry[][] = [];
  for (const entry of entries) {
    const opensSuddenDeath = entry.sudden_death && !turns.at(-1)?.[0]?.sudden_death;
    if (entry.kind === "clue" || opensSuddenDeath || !turns.length) turns.push([]);
    turns.at(-1)?.push(entry);
  }
  return turns;
}

function Line({ entry }: { entry: Entry }) {
  const { kind, side, word = null, number, identity } = entry;
  const text = entryText(entry);
  const brief =
    kind === "clue" && side ? (
      <span class="log-clue" aria-hidden="true" title={text}>
        <Emblem of={side} />
        <ClueText word={word} number={number ?? 0} />
        {entry.overruled && <small>{t("log.overruled")}</small>}
      </span>
    ) : kind === "guess" && identity ? (
      <span class="log-guess" data-tone={identity} aria-hidden="true" title={text}>
        <Emblem of={identity} />
        <bdi translate={false}>{word}</bdi>
        {entry.sudden_death && <bdi class="log-guesser">{entry.by}</bdi>}
      </span>
    ) : null;
  // The next clue shows well enough that a team has stopped.
  const shown = !brief && kind !== "end_turn";
  return (
    <>
      {brief}
      <small class={shown ? "log-remark" : "unseen"}>{text} </small>
    </>
  );
}
