import type { Identity } from "../protocol";
import type { TextKey } from "../text";

export type Role = "operative" | "spymaster" | "duet";

/** A moment of a lesson. It knows no rules: what a tap leads to is written here. */
interface Step {
  say: TextKey;
  clue?: ClueName; // lies above the cards
  key?: Identity[];
  tap?: number[]; // all of these are to be tapped. With none, any one card will do
  reveals?: Identity; // what a tapped card turns out to be. Without it, a tap only picks
  choose?: true; // a clue is to be chosen, whereupon the picked cards are found
}

// Places among the front page's six words.
const [MOON, PIANO, STAR] = [0, 4, 5];

export const CLUES = {
  space: { word: "home.example.clue", number: 2 },
  music: { word: "lesson.music", number: 1 },
} as const;
type ClueName = keyof typeof CLUES;

export const RISKY = PIANO;

const RED_KEY: Identity[] = ["red", "bystander", "blue", "blue", "assassin", "red"];
const DUET_KEY: Identity[] = ["agent", "bystander", "bystander", "bystander", "assassin", "agent"];

export const SCRIPTS: Record<Role, Step[]> = {
  operative: [
    { say: "lesson.guess", clue: "space", tap: [MOON, STAR], reveals: "red" },
    { say: "lesson.extra", clue: "space", tap: [], reveals: "blue" },
    { say: "lesson.rival", tap: [], reveals: "assassin" },
    { say: "lesson.assassin" },
  ],
  spymaster: [
    { say: "lesson.key", key: RED_KEY, tap: [MOON, STAR] },
    { say: "lesson.choose", key: RED_KEY, choose: true },
    { say: "lesson.found", key: RED_KEY, clue: "space" },
  ],
  duet: [
    { say: "lesson.duet.key", key: DUET_KEY, tap: [MOON, STAR] },
    { say: "lesson.choose", key: DUET_KEY, choose: true },
    { say: "lesson.duet.guess", clue: "music", tap: [PIANO], reveals: "agent" },
    { say: "lesson.duet.found", clue: "music" },
  ],
};
