import "./key-grid.css";
import type { Identity, KeyFace, Side } from "../protocol";
import { t } from "../text";
import { Emblem } from "../ui/Emblem";

const ACROSS = 5;

export const inDuet = (side: Side) => side === "a" || side === "b";
export const caption = (side: Side) =>
  t(side === "a" || side === "b" ? `side.${side}` : `key.starts.${side}`);

interface Square {
  card: number;
  identity: Identity;
}

/** The key's rows, after some quarter turns clockwise. */
function turned({ identities }: KeyFace, turns: number): Square[][] {
  const squares = identities.map((identity, card) => ({ card, identity }));
  let rows = Array.from({ length: squares.length / ACROSS }, (_, row) =>
    squares.slice(row * ACROSS, (row + 1) * ACROSS),
  );
  for (let turn = 0; turn < turns; turn++) {
    const upwards = [...rows].reverse();
    rows = (rows[0] ?? []).map((_, column) => upwards.flatMap((row) => row[column] ?? []));
  }
  return rows;
}

interface Props {
  face: KeyFace;
  turns: number;
  crossed?: number[];
  onCross?: (card: number) => void; // paper has none
}

/** It stands for cards on a table, so it runs left to right in every language. */
export function KeyGrid({ face, turns, crossed = [], onCross }: Props) {
  const rows = turned(face, turns);
  return (
    <div class="key-card" data-turns={turns} dir="ltr">
      <p class="key-top">
        <span aria-hidden="true">▲</span> {t("key.top")} <span aria-hidden="true">▲</span>
      </p>
      <div class="key-grid" style={{ "--across": rows[0]?.length }}>
        {rows.flatMap((squares, row) =>
          squares.map(({ card, identity }, column) =>
            onCross ? (
              <button
                key={card}
                type="button"
                data-tone={identity}
                aria-label={t("key.square", {
                  row: row + 1,
                  column: column + 1,
                  identity: t(`identity.${identity}`),
                })}
                aria-pressed={crossed.includes(card)}
                onClick={() => onCross(card)}
              >
                <Emblem of={identity} />
              </button>
            ) : (
              <span key={card} data-tone={identity}>
                <Emblem of={identity} />
              </span>
            ),
          ),
        )}
      </div>
    </div>
  );
}
