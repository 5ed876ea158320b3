import { link, roomPath } from "../route";
import { recall, remember } from "../state/storage";
import { homeLanguage } from "../text";
import { makeRoom } from "./newRoom";

/** What the front page wants done in a room as it opens. */
export type QuickStart =
  "host" | "shared_screen" | "daily" | "missions" | "map" | "red_spymaster" | "red_operative";

export async function openRoom(quickStart: QuickStart, language = homeLanguage()) {
  goTo(await makeRoom({ language }), quickStart);
}

export function goTo(code: string, quickStart: QuickStart) {
  remember("quickStart", quickStart, "sessionStorage");
  location.assign(link(roomPath(code)));
}

export function takeQuickStart(): QuickStart | null {
  const quickStart = recall("quickStart", "sessionStorage") as QuickStart | null;
  remember("quickStart", null, "sessionStorage");
  return quickStart;
}
