import "./sheets.css";
import type { ComponentChildren } from "preact";
import { useCardFont, useLettering } from "../board/lettering";
import { cardName, isPicture, Picture } from "../pictures";
import type { Identity, KeyCards, KeyFace } from "../protocol";
import { t } from "../text";
import { Emblem, Portrait } from "../ui/Emblem";
import { caption, inDuet, KeyGrid } from "./KeyGrid";

/** How many of each go across a sheet and down it. */
const GRIDS = {
  words: [3, 6],
  pictures: [4, 5],
  keys: [3, 4],
  duet: [3, 2],
  covers: [5, 6],
} as const;

const perSheet = (kind: keyof typeof GRIDS) => GRIDS[kind][0] * GRIDS[kind][1];

export interface Sheet {
  kind: keyof typeof GRIDS;
  cuts: ComponentChildren[];
}

function sheetsOf(kind: Sheet["kind"], cuts: ComponentChildren[]): Sheet[] {
  const each = perSheet(kind);
  return Array.from({ length: Math.ceil(cuts.length / each) }, (_, sheet) => ({
    kind,
    cuts: cuts.slice(sheet * each, (sheet + 1) * each),
  }));
}

export const cardSheets = (cards: string[], language: string) =>
  sheetsOf(
    cards.some(isPicture) ? "pictures" : "words",
    cards.map((card) =>
      isPicture(card) ? (
        <div key={card} class="paper-picture" role="img" aria-label={cardName(card)}>
          <Picture card={card} />
        </div>
      ) : (
        <Word key={card} word={card} language={language} />
      ),
    ),
  );

export const keySheets = (cards: KeyCards["cards"]) =>
  sheetsOf(
    cards.some((faces) => faces.length > 1) ? "duet" : "keys",
    cards.map((faces) => faces.map((face) => <Key key={face.side} face={face} />)),
  );

export const coverSheets = (covers: KeyCards["covers"]) =>
  sheetsOf(
    "covers",
    (Object.entries(covers) as [Identity, number][]).flatMap(([identity, count]) =>
      Array.from({ length: count }, () => <Cover of={identity} />),
    ),
  );

export function Sheets({ sheets }: { sheets: Sheet[] }) {
  return (
    <div class="paper-sheets">
      {sheets.map(({ kind, cuts }, number) => (
        <div key={number} class="paper-sheet">
          <ul class={kind} style={{ "--columns": GRIDS[kind][0], "--rows": GRIDS[kind][1] }}>
            {cuts.map((cut, place) => (
              <li key={place}>{cut}</li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** Twice, so that it can be read from both sides of the table. */
function Word({ word, language }: { word: string; language: string }) {
  useCardFont(word);
  const { lines, ems, squeeze } = useLettering(word, language);
  return (
    <div
      class="paper-word"
      lang={language}
      dir="auto"
      translate={false}
      style={{ "--ems": ems / squeeze, "--lines": lines.length }}
    >
      <span aria-hidden="true">{lines.join("\n")}</span>
      <b>{lines.join("\n")}</b>
    </div>
  );
}

function Key({ face }: { face: KeyFace }) {
  return (
    <div class="paper-key" data-side={face.side}>
      <KeyGrid face={face} turns={face.side === "b" ? 2 : 0} />
      <p>
        {!inDuet(face.side) && <Emblem of={face.side} />} {caption(face.side)}
      </p>
    </div>
  );
}

function Cover({ of }: { of: Identity }) {
  return (
    <div class="paper-cover" data-tone={of}>
      <Portrait of={of} />
      <p>
        <Emblem of={of} /> {t(`identity.${of}`)}
      </p>
    </div>
  );
}
