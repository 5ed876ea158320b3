import { useState } from "preact/hooks";
import { frame, layOut, type Piece } from "./layout";

const MARGIN = 2; // a drawing's file has this much around its square, for the outline
const SIDE = 32 + 2 * MARGIN;
const AGAIN_MS = 2000;

export function Scene({ card }: { card: string }) {
  const pieces = layOut(card);
  if (!pieces.length) return null;
  return (
    <svg viewBox={frame(pieces)}>
      {pieces.map(({ id, cord }) => cord && <Cord key={id} cord={cord} />)}
      {pieces.map((piece) => (
        <Drawing key={piece.id} piece={piece} />
      ))}
    </svg>
  );
}

function Cord({ cord: [x, from, to] }: { cord: NonNullable<Piece["cord"]> }) {
  const path = `M${x} ${from}V${to}`;
  return (
    <>
      <path d={path} stroke="#fff" stroke-width="2.6" />
      <path d={path} stroke="#231d15" stroke-width="1.1" />
    </>
  );
}

function Drawing({ piece: { id, x, y, scale, cut } }: { piece: Piece }) {
  // Half a picture would mislead, so a drawing that did not come is asked for again.
  const [tries, setTries] = useState(0);
  const [left, top, side] = [x - MARGIN * scale, y - MARGIN * scale, SIDE * scale];
  // An inner <svg> shows nothing outside itself, which is how a drawing goes into a cup.
  return (
    <svg x={left} y={top} width={side} height={cut === undefined ? side : cut - top}>
      <image
        href={`static/pictures/${id}.svg${tries ? `?${tries}` : ""}`}
        onError={() => setTimeout(() => setTries(tries + 1), AGAIN_MS)}
        width={side}
        height={side}
      />
    </svg>
  );
}
