import type { PackView, Settings } from "../protocol";

/** The settings that a theme is made of. */
export type Choice = Pick<Settings, "packs" | "language" | "children" | "cards" | "board_size">;

export const plainChoice = (language: string): Choice => ({
  packs: [language],
  language,
  children: false,
  cards: "words",
  board_size: 25,
});

export const themeOf = ({ packs, cards }: Choice, among: PackView[]) =>
  among.find(({ id, drawing }) => drawing && cards !== "pictures" && packs.includes(id));
