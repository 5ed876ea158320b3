import type { Command, Connection } from "../net/connection";
import type { Style } from "../protocol";
import type { QuickStart } from "../room/quickStart";
import { savedName } from "../state/identity";
import { preferences, type Difficulty } from "../state/preferences";
import { homeLanguage, t } from "../text";
import { refusalText } from "../text/refusals";
import { toast } from "../ui/Toast";

const RIVALS: Record<Difficulty, Style> = {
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

/** The commands go all at once, and the server takes them in order. */
export async function setUp(connection: Connection, quickStart: QuickStart | null) {
  const answers = await Promise.all(commandsFor(quickStart).map((it) => connection.request(it)));
  const refused = answers.find((answer) => answer.type === "refused");
  if (refused) toast(refusalText(refused));
}

function commandsFor(quickStart: QuickStart | null): Command[] {
  const name = t("name.computer");
  const { solo, difficulty } = preferences.value;
  const settings = solo[homeLanguage()] ?? {};
  const partner: Command = { type: "fill_seats", name };
  switch (quickStart) {
    case "shared_screen":
      return [{ type: "take_seat", seat: "table" }];
    case "missions":
      return [
        { type: "configure", settings: { mode: "duet", cards: settings.cards } },
        { type: "take_seat", seat: "side_a" },
        partner,
      ];
    case "red_spymaster":
    case "red_operative": {
      const style = RIVALS[settings.children ? "easy" : difficulty];
      const rival = { type: "add_computer", style, name } as const;
      return [
        { type: "configure", settings },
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
