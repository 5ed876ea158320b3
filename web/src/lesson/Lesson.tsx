import "./lesson.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Card } from "../board/Card";
import { WordsLanguage } from "../board/CardText";
import { ClueText } from "../board/ClueText";
import { useCardFont } from "../board/lettering";
import type { Identity } from "../protocol";
import { noteLearnt } from "../state/learning";
import { commas, language, t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { CLUES, RISKY, SCRIPTS, type Role } from "./scripts";

const TITLES = {
  operative: "home.solo.operative",
  spymaster: "home.solo.spymaster",
  duet: "mode.duet",
} as const;

export interface LessonProps {
  role: Role;
  onPlay?: (role: Role) => unknown; // where a game can follow at once
  onClose: () => void;
}

export function Lesson({ role: first, onPlay, onClose }: LessonProps) {
  const [role, setRole] = useState(first);
  return (
    <Dialog title={t("lesson")} onClose={onClose}>
      <div class="lesson-roles">
        {(Object.keys(TITLES) as Role[]).map((it) => (
          <Button key={it} kind="quiet" pressed={it === role} onPress={() => setRole(it)}>
            {t(TITLES[it])}
          </Button>
        ))}
      </div>
      <WordsLanguage.Provider value={language.value}>
        <Steps key={role} {...{ role, onPlay, onClose }} />
      </WordsLanguage.Provider>
    </Dialog>
  );
}

function Steps({ role, onPlay, onClose }: LessonProps) {
  const words = t("home.example.words").split(" ");
  const script = SCRIPTS[role];
  const [place, setPlace] = useState(0);
  const [covers, setCovers] = useState<Partial<Record<number, Identity>>>({});
  const [picked, setPicked] = useState<number[]>([]);
  const [slip, setSlip] = useState<string | null>(null);
  const said = useRef<HTMLDivElement>(null);
  const last = place === script.length - 1;
  useCardFont(words.join(""));
  // The control in use may have gone with its step.
  useEffect(() => said.current?.focus({ preventScroll: true }), [place]);
  useEffect(() => {
    if (last) noteLearnt();
  }, [last]);

  const step = script[place];
  if (!step) return null;
  const { say, clue, key, tap, reveals, choose } = step;
  const done = (card: number) => Boolean(covers[card]) || picked.includes(card);

  function touch(card: number) {
    if (!tap || done(card)) return;
    const wrong = tap.length > 0 && !tap.includes(card);
    setSlip(wrong ? t("lesson.slip") : null);
    if (wrong) return;
    if (reveals) setCovers({ ...covers, [card]: reveals });
    else setPicked([...picked, card]);
    if (tap.every((it) => it === card || done(it))) setPlace(place + 1);
  }

  function giveRightClue() {
    setCovers(Object.fromEntries(picked.map((card) => [card, key?.[card]])));
    setPicked([]);
    setSlip(null);
    setPlace(place + 1);
  }

  return (
    <div class="lesson stack" data-tone={role === "duet" ? "agent" : "red"}>
      <div ref={said} class="lesson-say" tabIndex={-1}>
        <p>{t(say)}</p>
        <strong role="status">{slip}</strong>
      </div>
      <p class="lesson-clue">
        {clue && <ClueText word={t(CLUES[clue].word)} number={CLUES[clue].number} />}
      </p>
      <div class="lesson-cards">
        {words.map((word, card) => {
          const identity = covers[card] ?? key?.[card];
          return (
            <button
              key={card}
              type="button"
              class="card-slot"
              aria-label={identity ? commas([word, t(`identity.${identity}`)]) : word}
              aria-disabled={!tap || done(card)}
              data-lit={picked.includes(card) || undefined}
              data-hinted={(slip && tap?.includes(card) && !done(card)) || undefined}
              onClick={() => touch(card)}
            >
              <Card
                face={{ word, cover: covers[card], key: key?.[card] }}
                language={language.value}
              />
            </button>
          );
        })}
      </div>
      <div class="row fill lesson-actions">
        {choose && (
          <>
            <Button onPress={() => setSlip(t("lesson.onBoard"))}>
              <ClueText word={words[picked[0] ?? 0] ?? ""} number={2} />
            </Button>
            <Button onPress={() => setSlip(t("lesson.risky", { word: words[RISKY] }))}>
              <ClueText word={t(CLUES.music.word)} number={2} />
            </Button>
            <Button onPress={giveRightClue}>
              <ClueText word={t(CLUES.space.word)} number={2} />
            </Button>
          </>
        )}
        {last && (
          <Button kind="main" onPress={onPlay ? () => onPlay(role) : onClose}>
            {t(onPlay ? "lesson.play" : "tips.dismiss")}
          </Button>
        )}
      </div>
    </div>
  );
}
