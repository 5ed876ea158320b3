import shapes, { type Point, type Shape } from "virtual:shapes";
import { readPicture } from "./card";

/** A drawing's square, moved and scaled. All measures but the shape's are the scene's. */
export interface Piece {
  id: string;
  shape: Shape;
  x: number;
  y: number;
  scale: number;
  cut?: number; // nothing of it shows below this line, which is a rim
  cord?: [x: number, from: number, to: number];
}

/** How a guest meets its host: which of its points lies on which of the host's, and how large. */
interface Joint {
  host: Point;
  guest: Point;
  scale: number;
  behind?: boolean;
  cut?: number;
  cord?: number;
  /** Which way it steps aside, for as long as more than a share of the thing behind is hidden. */
  aside?: [dx: number, dy: number, share: number];
}

const clamp = (low: number, value: number, high: number) => Math.min(Math.max(value, low), high);

function join(layout: string, host: Shape, guest: Shape): Joint {
  const [left, top, right, bottom] = guest.box;
  const [width, height, middle] = [right - left, bottom - top, (left + right) / 2];
  if (layout === "on" && host.on) {
    // Along an animal's back, so as to clear its head.
    const aside: Joint["aside"] = host.on[0] > 17 ? [0.4, -0.1, 0.08] : undefined;
    return { host: host.on, guest: [guest.foot, bottom - 2], scale: 0.76, aside };
  }
  if (layout === "in" && host.in) {
    const [x, y, mouth] = host.in;
    const scale = clamp(0.72, (1.15 * mouth) / width, 0.9);
    const over = (middle + guest.foot) / 2;
    return { host: [x, y], guest: [over, bottom - 0.15 * height], scale, cut: y };
  }
  if (layout === "within" && host.within) {
    const [x, y, size] = host.within;
    return {
      host: [x, y],
      guest: [middle, top + height / 2],
      scale: size / Math.max(width, height),
    };
  }
  if (layout === "held" && host.held) {
    const [x, y] = host.held;
    const near = x < 16 ? right - 0.18 * width : left + 0.18 * width;
    const aside: Joint["aside"] = [Math.sign(x - 16) / 2, 0.2, 0.035];
    return { host: [x, y], guest: [near, top + (y < 16 ? 0.3 : 0.5) * height], scale: 0.7, aside };
  }
  if (layout === "under" && host.under) {
    return { host: host.under, guest: guest.crest, scale: 0.85, cord: 4 };
  }
  // It looms behind the host, and comes out on the side where its own head is.
  const aside: Joint["aside"] = [guest.crest[0] < 16 ? -0.8 : 0.8, -0.8, 0.2];
  return { host: [16, 20], guest: [middle, top + height / 2], scale: 1, behind: true, aside };
}

const inked = ({ shape, x, y, scale }: Piece, [atX, atY]: Point) => {
  const [column, row] = [(atX - x) / scale / 2, (atY - y) / scale / 2];
  return column >= 0 && column < 16 && ((shape.rows[Math.floor(row)] ?? 0) >> column) & 1;
};

const SAMPLES = Array.from(
  { length: 256 },
  (_, at) => [2 * (at % 16) + 1, 2 * (at >> 4) + 1] as const,
);

function hiddenShare(back: Piece, front: Piece) {
  const dots = SAMPLES.map(([x, y]): Point => [back.x + x * back.scale, back.y + y * back.scale]);
  const ink = dots.filter((dot) => inked(back, dot));
  return ink.filter((dot) => inked(front, dot)).length / ink.length;
}

function stepAside(guest: Piece, host: Piece, { aside, behind }: Joint) {
  if (!aside) return;
  const [dx, dy, share] = aside;
  const [back, front] = behind ? [guest, host] : [host, guest];
  for (let steps = behind ? 30 : 12; steps && hiddenShare(back, front) > share; steps--) {
    guest.x += dx;
    guest.y += dy;
  }
}

/** The pieces of a card, from the back to the front. */
export function layOut(card: string): Piece[] {
  const { layouts, drawings } = readPicture(card);
  const pieces: Piece[] = [];
  let host: Piece | undefined;
  for (const [at, id] of drawings.entries()) {
    const shape = shapes[id];
    if (!shape) continue;
    const piece: Piece = { id, shape, x: 0, y: 0, scale: 1 };
    let place = pieces.length;
    if (host) {
      const joint = join(layouts[at - 1] ?? "", host.shape, shape);
      const x = host.x + host.scale * joint.host[0];
      const y = host.y + host.scale * joint.host[1];
      // Three things keep closer to one size, or the last would be lost on a phone.
      const least = drawings.length < 3 ? 0 : at === 1 ? 0.95 : 0.78;
      piece.scale = host.scale * Math.max(joint.scale, least);
      piece.x = x - piece.scale * joint.guest[0];
      piece.y = y + (joint.cord ?? 0) - piece.scale * joint.guest[1];
      stepAside(piece, host, joint);
      if (joint.cut) piece.cut = y;
      if (joint.cord) piece.cord = [x, y - 4, y + joint.cord + 5];
      if (joint.behind) place = pieces.indexOf(host);
    }
    pieces.splice(place, 0, piece);
    host = piece;
  }
  return pieces;
}

/** The smallest box around the pieces and their outlines, as an SVG's viewBox. */
export function frame(pieces: Piece[]): string {
  const OUTLINE = 2;
  const edges = (side: 0 | 1 | 2 | 3) =>
    pieces.map(({ x, y, scale, shape }) => (side % 2 ? y : x) + scale * shape.box[side]);
  const [left, top] = [Math.min(...edges(0)) - OUTLINE, Math.min(...edges(1)) - OUTLINE];
  const [right, bottom] = [Math.max(...edges(2)) + OUTLINE, Math.max(...edges(3)) + OUTLINE];
  return `${left} ${top} ${right - left} ${bottom - top}`;
}
