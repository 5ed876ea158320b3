import { cardName } from "../pictures";
import type { Identity, Side } from "../protocol";
import { listOf, t } from "../text";

/** All that one card shows. */
export interface Face {
  word: string;
  cover?: Identity | null;
  key?: Identity;
  bothKeys?: [Side, Identity][]; // Duet, once it is over
  barred?: Side[]; // Duet: the sides that met a bystander here
  markers?: string[];
  meant?: boolean;
}

const IDENTITIES: Partial<Record<string, Identity>> = {
  R: "red",
  B: "blue",
  A: "agent",
  ".": "bystander",
  X: "assassin",
};

export const identityAt = (key: string | null | undefined, card: number) =>
  IDENTITIES[key?.[card] ?? ""];

export const barredAt = (tried: [number, Side][], card: number) =>
  tried.filter(([place]) => place === card).map(([, side]) => side);

/** What the keys of a finished game say about a card. */
export function disclosed(keys: Partial<Record<Side, string>>, card: number): Partial<Face> {
  const [a, b] = [identityAt(keys.a, card), identityAt(keys.b, card)];
  if (!a || !b) return { key: identityAt(keys.red ?? keys.blue, card) };
  const key = (["agent", "assassin"] as const).find((it) => it === a || it === b) ?? "bystander";
  return {
    key,
    bothKeys: [
      ["a", a],
      ["b", b],
    ],
  };
}

/** The card in words, for a screen reader. */
export function describe(face: Face): string {
  const parts = [cardName(face.word)];
  if (face.cover) parts.push(t("card.covered", { identity: t(`identity.${face.cover}`) }));
  else if (face.bothKeys) {
    parts.push(
      ...face.bothKeys.map(([side, it]) => `${t(`side.${side}`)}: ${t(`identity.${it}`)}`),
    );
  } else if (face.key) parts.push(t(`identity.${face.key}`));
  for (const side of face.cover ? [] : (face.barred ?? [])) {
    parts.push(t("card.barred", { side: t(`side.${side}`) }));
  }
  if (face.markers?.length) parts.push(t("card.marked", { names: listOf(face.markers) }));
  if (face.meant) parts.push(t("card.meant"));
  return parts.join(", ");
}
