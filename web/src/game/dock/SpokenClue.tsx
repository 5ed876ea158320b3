import { useState } from "preact/hooks";
import type { Clue, GameView } from "../../protocol";
import { seen, useVisit } from "../../room/context";
import { t } from "../../text";
import { Button } from "../../ui/Button";
import { NUMBERS } from "../useClueDraft";

/** On the shared screen the clue is said aloud, and only its number is entered. */
export function SpokenClue({ game }: { game: GameView }) {
  const { send } = useVisit();
  const [number, setNumber] = useState<Clue["number"] | null>(null);
  return (
    <div class="dock-actions spoken-clue">
      <div class="numbers" role="radiogroup" aria-label={t("clue.number")}>
        {NUMBERS.map((it) => (
          <label key={it}>
            <input
              type="radio"
              name="number"
              aria-label={it === "unlimited" ? t("clue.unlimited") : undefined}
              checked={it === number}
              onChange={() => setNumber(it)}
            />
            {it === "unlimited" ? "∞" : it}
          </label>
        ))}
      </div>
      {game.clue_givers.map((side, _, sides) => (
        <Button
          key={side}
          kind="main"
          disabled={number === null}
          onPress={() =>
            number !== null && send({ type: "give_clue", ...seen(game), word: null, number, side })
          }
        >
          {sides.length > 1 && `${t(`side.${side}`)}: `}
          {t("clue.give")}
        </Button>
      ))}
    </div>
  );
}
