import type { Identity, KeyFace } from "../protocol";
import { recall, remember } from "../state/storage";
import { Store } from "../state/store";

/** The key that this device holds, and what has been done with it. */
export interface Held {
  face: KeyFace;
  share: string | null; // the link for the other spymaster or side
  turns: number; // quarter turns, clockwise
  crossed: number[];
  hidden: boolean;
  sandUntil: number | null;
}

const stored = () => recall("keyCard") as Held | null;

export const held = new Store(stored());

/** The tabs of a browser share one key, so this one catches up before it shows or changes it. */
export function catchUp() {
  held.set(stored() ?? held.value);
  return held.value;
}

function keep(key: Held) {
  remember("keyCard", key);
  held.set(key);
}

export function hold(face: KeyFace, share: string | null) {
  const turns = face.side === "b" ? 2 : 0; // Duet's sides sit opposite each other
  keep({ face, share, turns, crossed: [], hidden: false, sandUntil: null });
}

/** What was meant for a key that has since been replaced is not done to the new one. */
export function amend(change: (key: Held) => Partial<Held>) {
  const [shown, key] = [held.value, catchUp()];
  if (shown && key && pack(shown.face) === pack(key.face)) keep({ ...key, ...change(key) });
}

const IDENTITIES: Identity[] = ["red", "blue", "agent", "bystander", "assassin"];

/** One face, for after a link's #, which no server is sent. Nobody can read it at a glance. */
export const pack = ({ side, identities }: KeyFace) =>
  btoa(side + identities.map((identity) => IDENTITIES.indexOf(identity)).join("") + ".").replace(
    /=+$/,
    "",
  );

export function unpack(text: string): KeyFace | null {
  try {
    const [, side, digits] = /^(red|blue|a|b)([0-4]{20}|[0-4]{25})\.$/.exec(atob(text)) ?? [];
    if (!digits) return null;
    const identities = Array.from(digits, (digit) => IDENTITIES[Number(digit)]);
    return { side, identities } as KeyFace;
  } catch {
    return null;
  }
}
