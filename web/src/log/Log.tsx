import "./log.css";
import { AboutCards, CardText } from "../board/CardText";
import type { Entry, Thought } from "../protocol";
import type { Ending } from "../room/turn";
import { t } from "../text";
import { Emblem } from "../ui/Emblem";
import { Icon } from "../ui/Icon";
import { useScrolledToEnd } from "../ui/useScrolledToEnd";
import { ClueText } from "../board/ClueText";
import { byTurn, entryText } from "./entries";
import { Reasons } from "./Reasons";

interface Props {
  entries: Entry[];
  words: string[];
  thoughts: Partial<Record<number, Thought>>;
  ending?: Ending; // of the last turn
  nameless?: boolean; // there is no doubt who guessed
  meant?: (place: number) => string[]; // once the game is over, it is a recap
}

export function Log({ entries, words, thoughts, ending, nameless, meant }: Props) {
  const list = useScrolledToEnd(entries.length, !meant);
  return (
    <div ref={list} class="log" role="group" aria-label={t("log")} tabIndex={0}>
      {entries.length === 0 && <small>{t("log.empty")}</small>}
      <ol>
        {byTurn(entries).map((turn, place) => (
          <li key={place} data-tone={turn[0]?.side ?? undefined}>
            {turn[0]?.sudden_death && <strong class="log-remark">{t("turn.sudden_death")}</strong>}
            {turn.map((entry, at) => (
              <Line key={at} entry={entry} nameless={nameless} />
            ))}
            {ending && turn.includes(ending.entry) && ending.entry.kind === "guess" && (
              <small class="log-remark">{t("ended", { why: ending.why })}</small>
            )}
            {turn[0] && <Meant cards={meant?.(entries.indexOf(turn[0])) ?? []} />}
            <Reasons
              thoughts={turn.flatMap((entry) => thoughts[entries.indexOf(entry)] ?? [])}
              words={words}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}

const Meant = ({ cards }: { cards: string[] }) =>
  cards.length ? (
    <small class="log-remark log-meant">
      <Icon name="target" /> <AboutCards text="replay.meant" cards={cards} />
    </small>
  ) : null;

function Line({ entry, nameless }: { entry: Entry; nameless?: boolean }) {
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
        <CardText card={word ?? ""} />
        {(entry.sudden_death || !nameless) && <bdi class="log-guesser">{entry.by}</bdi>}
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
