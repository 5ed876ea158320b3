import { useRef } from "preact/hooks";
import { seen, useVisit } from "../../room/context";
import { hasSharedScreen, isSolo } from "../../room/seats";
import { t } from "../../text";
import { rulingText } from "../../text/refusals";
import { Button } from "../../ui/Button";
import { Form, Select } from "../../ui/fields";
import { Countdown } from "../../ui/Countdown";
import { Extras } from "./Extras";
import { instruction } from "../../room/prompt";
import { NUMBERS } from "../useClueDraft";
import type { DockProps } from "../usePicking";
import { useRuling } from "./useRuling";

export function ClueForm({ game, picking }: DockProps) {
  const visit = useVisit();
  const { room, you, welcome, can, send } = visit;
  const { draft } = picking;
  const sending = useRef(false);
  const word = draft.typed.trim();
  const { ruling, check } = useRuling(word);
  const number = draft.number ?? Math.max(1, picking.picked.length);
  const maySpeak = room.settings.spoken_clues || hasSharedScreen(room);
  const asked = you?.question?.word === word ? you.question : undefined;
  const earlier = asked ? undefined : you?.question;
  const awaited = asked?.answer === null;
  const way = ruling?.way ?? "give";
  const insisting = way === "insist" || way === "overrule";
  const barred = way !== "give" && !insisting;
  const fair = ruling?.way === "give" && !ruling.code && asked?.answer !== "allowed";
  const worthAsking = isSolo(room) ? way === "ask" : way !== "never";
  const [hint, tone] = advice();

  function advice(): [text: string, tone?: string] {
    if (awaited) return [t("question.asked")];
    if (draft.swapped && way === "give") return [t("swap.check"), "insist"];
    if (ruling && !fair) return [rulingText(ruling, asked?.answer === "unanswered"), ruling.way];
    return [instruction(game, visit)];
  }

  async function give() {
    if (sending.current || barred) return;
    sending.current = true;
    // A quick typist still gets to read an objection before overriding it.
    const unread = word && !ruling ? await check() : undefined;
    if (!unread || unread.way === "give") {
      const clue = { word: word || null, number, insist: insisting, meant: picking.picked };
      if (await send({ type: "give_clue", ...seen(game), ...clue })) draft.clear();
    }
    sending.current = false;
  }

  return (
    <>
      <p id="clue-hint" class="dock-hint" data-way={tone} aria-live="polite">
        {hint}
      </p>
      <Form class="dock-actions clue-form" onSubmit={give}>
        <input
          class="typed"
          dir="auto"
          lang={room.settings.language}
          aria-label={t("clue.label")}
          aria-describedby="clue-hint"
          aria-invalid={barred}
          data-fair={fair || undefined}
          placeholder={t(maySpeak ? "clue.optional" : "clue.label")}
          required={!maySpeak}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="send"
          maxLength={welcome.limits.clue_length}
          value={draft.typed}
          onInput={(event) => draft.change({ typed: event.currentTarget.value })}
        />
        <Select
          label={t("clue.number")}
          hideLabel
          value={number}
          options={NUMBERS.map((it) => [it, it === "unlimited" ? "∞" : String(it)])}
          onChange={(chosen) => draft.change({ number: chosen })}
        />
        <button class="button main" aria-disabled={barred}>
          {t(insisting ? "clue.insist" : "clue.give")}
        </button>
      </Form>
      <Extras game={game} picking={picking}>
        {earlier?.answer && (
          <small role="status">
            {t(`question.${earlier.answer}.earlier`, { word: earlier.word })}
          </small>
        )}
        {awaited && <Countdown until={asked.ends_at} />}
        {can("ask_rival") && word && worthAsking && !awaited && (
          <Button
            kind={way === "ask" ? "plain" : "quiet"}
            icon="help"
            onPress={() => send({ type: "ask_rival", game: game.id, word })}
          >
            {t("question.ask")}
          </Button>
        )}
      </Extras>
    </>
  );
}
