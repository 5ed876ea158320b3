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
  /** How it gives way, step by step, while a face or more than a share of a shape is hidden. */
  way: { dx: number; dy: number; share: number } | { smallest: number; share: number };
}

const clamp = (low: number, value: number, high: number) => Math.min(Math.max(value, low), high);

function join(layout: string, host: Shape, guest: Shape): Joint {
  const [left, top, right, bottom] = guest.box;
  const [width, height, middle] = [right - left, bottom - top, (left + right) / 2];
  if (layout === "on" && host.on) {
    // Along an animal's back, so as to clear its head.
    const way =
      host.on[0] > 17 && (host.face?.[0] ?? 0) < 16
        ? { dx: 0.4, dy: -0.1, share: 0.08 }
        : { dx: 0, dy: -0.25, share: 0.2 };
    return { host: host.on, guest: [guest.foot, bottom - 2], scale: 0.76, way };
  }
  if (layout === "in" && host.in) {
    const [x, y, mouth] = host.in;
    const scale = clamp(0.66, (0.9 * mouth) / width, 0.9);
    const over = (middle + guest.foot) / 2;
    const chin = guest.face ? guest.face[1] + guest.face[2] : 0;
    const sunk = clamp(bottom - 0.12 * height, chin, bottom - 1);
    return {
      host: [x, y],
      guest: [over, sunk],
      scale,
      cut: y,
      way: { smallest: 0.58, share: 0.16 },
    };
  }
  if (layout === "within" && host.within) {
    const [x, y, size] = host.within;
    return {
      host: [x, y],
      guest: [middle, top + height / 2],
      scale: size / Math.max(width, height),
      way: { dx: 0, dy: 0, share: 1 },
    };
  }
  if (layout === "held" && host.held) {
    const [x, y] = host.held;
    const near = x < 16 ? right - 0.18 * width : left + 0.18 * width;
    const way = { dx: Math.sign(x - 16) / 2, dy: y < 20 ? 0.2 : 0, share: 0.035 };
    return { host: [x, y], guest: [near, top + (y < 16 ? 0.3 : 0.5) * height], scale: 0.7, way };
  }
  if (layout === "under" && host.under) {
    return {
      host: host.under,
      guest: guest.crest,
      scale: 0.85,
      cord: 4,
      way: { dx: 0, dy: 0.4, share: 0.08 },
    };
  }
  // It looms behind the host, and comes out on the side where its own hand or head is.
  const dx = (guest.held ?? guest.face ?? guest.crest)[0] < 16 ? -0.8 : 0.8;
  const way = { dx, dy: -0.8, share: guest.face ? 0.15 : 0.03 }; // a tool is known by its tip
  return { host: [16, 20], guest: [middle, top + height / 2], scale: 1, behind: true, way };
}

const inked = ({ shape, x, y, scale }: Piece, [atX, atY]: Point) => {
  const [column, row] = [(atX - x) / scale / 2, (atY - y) / scale / 2];
  return column >= 0 && column < 16 && ((shape.rows[Math.floor(row)] ?? 0) >> column) & 1;
};

const SAMPLES = Array.from(
  { length: 256 },
  (_, at) => [2 * (at % 16) + 1, 2 * (at >> 4) + 1] as const,
);

const RING = Array.from({ length: 12 }, (_, at) => (at * Math.PI) / 6);
const MOST_STEPS = 30;

function hides(front: Piece, back: Piece, share: number): boolean {
  const placed = ([x, y]: readonly [number, number]): Point => [
    back.x + x * back.scale,
    back.y + y * back.scale,
  ];
  const covered = (dot: Point) => inked(front, dot) && dot[1] < (front.cut ?? Infinity);
  const ink = SAMPLES.map(placed).filter((dot) => inked(back, dot));
  if (ink.filter(covered).length > share * ink.length) return true;
  if (!back.shape.face) return false;
  const [x, y, radius] = back.shape.face;
  const around = (far: number) =>
    RING.map((turn) => placed([x + far * Math.cos(turn), y + far * Math.sin(turn)]));
  return [...around(radius / 2), ...around(radius)].some(covered);
}

/** The guest where the joint puts it, once it has given way to those that are there already. */
function place(id: string, shape: Shape, joint: Joint, host: Piece, others: Piece[]): Piece {
  const [x, y] = [host.x + host.scale * joint.host[0], host.y + host.scale * joint.host[1]];
  const { way, cord } = joint;

  function after(steps: number): Piece {
    const shrunk =
      "smallest" in way ? Math.max(way.smallest, joint.scale - steps / 50) : joint.scale;
    const [dx, dy] = "dx" in way ? [steps * way.dx, steps * way.dy] : [0, 0];
    const scale = host.scale * shrunk;
    return {
      id,
      shape,
      scale,
      x: x + dx - scale * joint.guest[0],
      y: y + dy + (cord ?? 0) - scale * joint.guest[1],
      cut: joint.cut && y,
      cord: cord === undefined ? undefined : [x, y - 4, y + dy + cord + 5],
    };
  }

  const inTheWay = (guest: Piece) =>
    joint.behind
      ? hides(host, guest, way.share)
      : hides(guest, host, way.share) || others.some((other) => hides(guest, other, 0.2));
  let steps = 0;
  while (steps < (joint.behind ? MOST_STEPS : MOST_STEPS / 2) && inTheWay(after(steps))) steps++;
  return after(steps);
}

/** The pieces of a card, from the back to the front. */
export function layOut(card: string): Piece[] {
  const { layouts, drawings } = readPicture(card);
  const pieces: Piece[] = [];
  let host: Piece | undefined;
  for (const [at, id] of drawings.entries()) {
    const shape = shapes[id];
    if (!shape) continue;
    if (!host) {
      pieces.push((host = { id, shape, x: 0, y: 0, scale: 1 }));
      continue;
    }
    const joint = join(layouts[at - 1] ?? "", host.shape, shape);
    // Three things keep closer to one size, or the last would be lost on a phone.
    if (drawings.length > 2) joint.scale = Math.max(joint.scale, at === 1 ? 0.95 : 0.78);
    const others = pieces.filter((piece) => piece !== host);
    host = place(id, shape, joint, host, others);
    if (joint.behind) pieces.unshift(host);
    else pieces.push(host);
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
