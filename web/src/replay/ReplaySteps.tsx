import "./replay.css";
import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { AboutCards, WordsLanguage } from "../board/CardText";
import { ClueText } from "../board/ClueText";
import { entryText } from "../log/entries";
import { Log } from "../log/Log";
import { explanation, verdict } from "../room/outcome";
import { exportPath, getReplay } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { GameReplay } from "../protocol";
import { link } from "../route";
import { t, timeOf } from "../text";
import { Button } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { Icon } from "../ui/Icon";
import { facesOf, meantIn } from "./frames";
import { ReviewOffer } from "./Review";
import { Teams } from "./Teams";

export function ReplaySteps({ id, address }: { id: string; address: string | null }) {
  const { value: replay, problem } = useFetched(getReplay, id);
  if (!replay) return <p role="status">{problem ?? t("loading")}</p>;
  const { game } = replay;
  return (
    <>
      <WordsLanguage.Provider value={game.language}>
        <Steps {...replay} />
      </WordsLanguage.Provider>
      <small>
        {t(`mode.${game.mode}`)} · {timeOf(game.finished_at)}
      </small>
      <Teams players={game.players} />
      <div class="replay-share">
        <CopyLink label={t("replay.link")} link={link(`game/${id}`, address)} />
        <a class="button plain" href={exportPath(id)} download={`watchword-${id}.json`}>
          <Icon name="download" />
          {t("replay.export")}
        </a>
      </div>
    </>
  );
}

function Steps({ game, frames }: GameReplay) {
  const [at, setAt] = useState(0);
  const last = frames.length - 1;
  const frame = frames[at];
  if (!frame) return null;
  const log = game.log.slice(0, frame.entries);
  const clue = game.log[frame.clue ?? -1];
  const meant = meantIn(game, frame).flatMap((card) => game.words[card] ?? []);
  const latest = log.at(-1);
  const show = (place: number) => {
    setAt(frames.findIndex((it) => it.clue === place));
    document.querySelector(".replay")?.scrollIntoView();
  };
  return (
    <>
      <ReviewOffer game={game} onShow={show} />
      <div class="replay">
        <div class="replay-caption" data-tone={clue?.side ?? undefined} aria-live="polite">
          {clue ? (
            <>
              <ClueText word={clue.word ?? null} number={clue.number ?? 0} />
              <p>
                {meant.length ? (
                  <AboutCards text="replay.meant" cards={meant} />
                ) : (
                  t("replay.noNote")
                )}
              </p>
            </>
          ) : (
            <p>{t(latest?.sudden_death ? "turn.sudden_death" : "replay.start")}</p>
          )}
          {latest && <p class="unseen">{entryText(latest)}</p>}
          {at === last && (
            <p>
              <strong>{verdict(game, game.mode).text}.</strong> {explanation(game, game.mode)}
            </p>
          )}
        </div>
        <Board faces={facesOf(game, frame)} language={game.language} fadeCovered />
        <div class="replay-controls">
          <Button
            icon="back"
            label={t("replay.back")}
            disabled={at === 0}
            onPress={() => setAt(at - 1)}
          />
          <input
            type="range"
            aria-label={t("replay.move")}
            max={last}
            value={at}
            onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
          />
          <Button
            kind="main"
            icon="forward"
            label={t("replay.forward")}
            disabled={at === last}
            onPress={() => setAt(at + 1)}
          />
        </div>
        <Log entries={log} words={game.words} thoughts={game.thoughts ?? {}} />
      </div>
    </>
  );
}
