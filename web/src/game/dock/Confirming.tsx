import { focusBoard } from "../../board/Board";
import type { Command } from "../../net/connection";
import { cardName } from "../../pictures";
import type { Side } from "../../protocol";
import { seen, useVisit } from "../../room/context";
import { isSharedScreen } from "../../room/seats";
import { isExtraGuess } from "../../room/turn";
import { t } from "../../text";
import { refusalText } from "../../text/refusals";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/Toast";
import { forCards } from "../../room/prompt";
import type { DockProps } from "../usePicking";

interface ConfirmProps extends DockProps {
  verb: "reveal" | "cover" | "swap";
  command: (card: number) => Command;
  side?: Side;
}

/** The second of the two presses that every move on a card takes. */
function Confirm({ game, picking, verb, command, side }: ConfirmProps) {
  const { request } = useVisit();
  const [card] = picking.picked;
  const word = game.words[card ?? -1];
  const text = word
    ? t(`confirm.${verb}`, { word: cardName(word) })
    : t(forCards(game, "confirm.pick"));

  async function confirm() {
    if (card === undefined) return;
    focusBoard(); // where the next choice is made
    const answer = await request(command(card));
    // The pick is kept if a teammate was quicker, and the dock says what became of it.
    if (answer.type !== "refused") picking.clear(game.step);
    else if (answer.code !== "stale" || verb !== "reveal") toast(refusalText(answer));
  }

  return (
    <Button kind="main" disabled={card === undefined} onPress={confirm}>
      <span class="one-line">{side ? `${t(`side.${side}`)}: ${text}` : text}</span>
    </Button>
  );
}

export function GuessChoices(props: DockProps) {
  const { me, can, send } = useVisit();
  const { game } = props;
  // In sudden death a shared screen guesses for either side, and must say which.
  const sides = isSharedScreen(me) && game.guessers.length > 1 ? game.guessers : [undefined];
  return (
    <div class="dock-actions">
      {sides.map((side) => (
        <Confirm
          key={side}
          {...props}
          verb="reveal"
          side={side}
          command={(card) => ({ type: "guess", ...seen(game), card, side })}
        />
      ))}
      {game.phase === "guess" && (
        <Button
          kind={isExtraGuess(game) && !props.picking.picked.length ? "main" : "plain"}
          disabled={!can("end_turn")}
          whyNot={t("refusal.guess_first")}
          onPress={() => send({ type: "end_turn", ...seen(game) })}
        >
          {t("endTurn")}
        </Button>
      )}
    </div>
  );
}

export function CoverChoices(props: DockProps) {
  const { can, send } = useVisit();
  const move = seen(props.game);
  return (
    <div class="dock-actions">
      <Confirm {...props} verb="cover" command={(card) => ({ type: "cover", ...move, card })} />
      {can("skip_cover") && (
        <Button onPress={() => send({ type: "skip_cover", ...move })}>{t("skipCover")}</Button>
      )}
    </div>
  );
}

export function SwapChoices(props: DockProps) {
  const move = seen(props.game);
  return (
    <div class="dock-actions">
      <Confirm {...props} verb="swap" command={(card) => ({ type: "swap_word", ...move, card })} />
      <Button onPress={() => props.picking.setSwapping(false)}>{t("cancel")}</Button>
    </div>
  );
}
