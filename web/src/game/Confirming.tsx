import { focusBoard } from "../board/Board";
import type { Command } from "../net/connection";
import type { Side } from "../protocol";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Button } from "../ui/Button";
import { seen } from "./move";
import type { DockProps } from "./usePicking";

interface ConfirmProps extends DockProps {
  verb: "reveal" | "cover" | "swap";
  command: (card: number) => Command;
  side?: Side;
}

/** The second of the two presses that every move on a card takes. */
function Confirm({ game, picking, verb, command, side }: ConfirmProps) {
  const { send } = useVisit();
  const [card] = picking.picked;
  const text =
    card === undefined ? t("confirm.pick") : t(`confirm.${verb}`, { word: game.words[card] });

  function confirm() {
    if (card === undefined) return;
    picking.clear();
    focusBoard(); // where the next choice is made
    return send(command(card));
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
  const sides = me?.seat === "table" && game.guessers.length > 1 ? game.guessers : [undefined];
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
          disabled={!can("end_turn")}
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
