import { recall, remember } from "./storage";

/** What the front page wants done in the room that it has just made. */
export type Errand =
  "host" | "table" | "daily" | "missions" | "map" | "red_spymaster" | "red_operative";

export const leaveErrand = (errand: Errand) => remember("errand", errand, "sessionStorage");

export function takeErrand(): Errand | null {
  const errand = recall("errand", "sessionStorage") as Errand | null;
  remember("errand", null, "sessionStorage");
  return errand;
}
