import "./board.css";
import { useState } from "preact/hooks";
import { cardName, isPicture, Picture } from "../pictures";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Card } from "./Card";
import { describe, type Face } from "./face";
import { useCardFont } from "./lettering";

const ACROSS = 5;

const upTo = (length: number) => Array.from({ length }, (_, place) => place);

export interface Picker {
  pickable: number[];
  picked: number[];
  pick: (card: number) => void;
}

interface Props {
  faces: Face[];
  language: string;
  picker?: Picker;
  enlarging?: boolean; // a tap enlarges a picture, even one that could be picked
  fadeCovered?: boolean; // for whoever sees a key, and has colour on every card
}

export function Board({ faces, language, picker, enlarging, fadeCovered }: Props) {
  const [cursor, setCursor] = useState(0);
  const [enlarged, enlarge] = useState<Face | null>(null);
  useCardFont(faces.map((face) => face.word).join(""));

  function cell(card: number) {
    const face = faces[card];
    if (!face) return null;
    const pickable = picker?.pickable.includes(card) ?? false;
    const pictured = isPicture(face.word);
    const enlarges = pictured && (enlarging === true || !pickable);
    return (
      <div key={card} role="gridcell" style={{ "--place": card }}>
        <button
          type="button"
          class="card-slot"
          tabIndex={card === cursor ? 0 : -1}
          aria-disabled={!pickable && !pictured}
          aria-haspopup={enlarges ? "dialog" : undefined}
          aria-pressed={pickable ? picker?.picked.includes(card) : undefined}
          onFocus={() => setCursor(card)}
          onClick={() => (enlarges ? enlarge(face) : pickable && picker?.pick(card))}
          onContextMenu={(event) => {
            if (!pictured) return;
            event.preventDefault(); // a long press
            enlarge(face);
          }}
        >
          <span class="unseen">{describe(face)}</span>
          <Card face={face} language={language} />
        </button>
      </div>
    );
  }

  return (
    <>
      <div
        class={fadeCovered ? "board fade-covered" : "board"}
        role="grid"
        aria-label={t("board")}
        onKeyDown={(event) => {
          const cards = [...event.currentTarget.querySelectorAll("button")];
          const next = moved(cards.indexOf(event.target as HTMLButtonElement), cards.length, event);
          if (next === undefined) return;
          event.preventDefault();
          cards[next]?.focus();
        }}
      >
        {upTo(faces.length / ACROSS).map((row) => (
          <div key={row} role="row">
            {upTo(ACROSS).map((column) => cell(row * ACROSS + column))}
          </div>
        ))}
      </div>
      {enlarged && (
        <Dialog title={cardName(enlarged.word)} onClose={() => enlarge(null)}>
          <div class="enlarged">
            <Picture card={enlarged.word} />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function focusBoard() {
  document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus({ preventScroll: true });
}

function moved(card: number, size: number, { key, ctrlKey }: KeyboardEvent): number | undefined {
  const first = card - (card % ACROSS);
  const last = first + ACROSS - 1;
  return {
    ArrowLeft: Math.max(first, card - 1),
    ArrowRight: Math.min(last, card + 1),
    ArrowUp: card - ACROSS,
    ArrowDown: card + ACROSS,
    Home: ctrlKey ? 0 : first,
    End: ctrlKey ? size - 1 : last,
  }[key];
}
