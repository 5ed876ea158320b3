import type { Command, Connection } from "../net/connection";
import type { Settings, Style } from "../protocol";
import { link, roomPath } from "../route";
import { savedName } from "../state/identity";
import { preferences, type Difficulty } from "../state/preferences";
import { recall, remember } from "../state/storage";
import { homeLanguage, t } from "../text";
import { refusalText } from "../text/refusals";
import { toast } from "../ui/Toast";
import { makeRoom } from "./newRoom";

/** What the front page wants done in a room as it opens. */
export type QuickStart =
  "host" | "shared_screen" | "daily" | "missions" | "map" | "red_spymaster" | "red_operative";

export async function openRoom(
  quickStart: QuickStart,
  words = homeLanguage(),
  settings?: Partial<Settings>,
) {
  goTo(await makeRoom({ language: words }), quickStart, settings);
}

export function goTo(code: string, quickStart: QuickStart, settings?: Partial<Settings>) {
  remember("quickStart", quickStart, "sessionStorage");
  remember("quickSettings", settings ?? null, "sessionStorage");
  location.assign(link(roomPath(code)));
}

export function takeQuickStart(): QuickStart | null {
  const quickStart = recall("quickStart", "sessionStorage") as QuickStart | null;
  remember("quickStart", null, "sessionStorage");
  return quickStart;
}

export const RIVALS: Record<Difficulty, Style> = {
  easy: "novice",
  medium: "casual",
  hard: "normal",
};

/** Only someone who follows an invitation, or has never given a name, is asked for one. */
export function nameFor(quickStart: QuickStart | null, pass: string | null): string | null {
  if (quickStart === "shared_screen") return t("name.screen");
  if (quickStart === "host") return savedName();
  return quickStart || pass ? (savedName() ?? t("name.default")) : null;
}

export async function runQuickStart(connection: Connection, quickStart: QuickStart | null) {
  for (const command of commandsFor(quickStart)) {
    const answer = await connection.request(command);
    if (answer.type === "refused") {
      toast(refusalText(answer));
      return;
    }
  }
}

function commandsFor(quickStart: QuickStart | null): Command[] {
  const name = t("name.computer");
  const { cards, difficulty } = preferences.value;
  const partner: Command = { type: "fill_seats", name };
  switch (quickStart) {
    case "shared_screen":
      return [{ type: "take_seat", seat: "table" }];
    case "missions":
      return [
        { type: "configure", settings: { mode: "duet", cards } },
        { type: "take_seat", seat: "side_a" },
        partner,
      ];
    case "red_spymaster":
    case "red_operative": {
      const theme = recall("quickSettings", "sessionStorage") as Partial<Settings> | null;
      const style = RIVALS[theme?.children ? "easy" : difficulty];
      const rival = { type: "add_computer", style, name } as const;
      const board_size = cards === "pictures" ? 20 : 25;
      return [
        { type: "configure", settings: { cards, board_size, ...theme } },
        { type: "take_seat", seat: quickStart },
        { ...rival, seat: "blue_spymaster" },
        { ...rival, seat: "blue_operative" },
        partner,
        { type: "start" },
      ];
    }
    default:
      return [];
  }
}
