import type { Command, Connection } from "../net/connection";
import type { Style } from "../protocol";
import type { Errand } from "../state/errand";
import { savedName } from "../state/identity";
import { preferences, type Difficulty } from "../state/preferences";
import { t } from "../text";
import { refusalText } from "../text/refusals";
import { toast } from "../ui/Toast";

export const RIVALS: Record<Difficulty, Style> = {
  easy: "novice",
  medium: "casual",
  hard: "normal",
};

/** Only someone who follows an invitation, or has never given a name, is asked for one. */
export function nameFor(errand: Errand | null, pass: string | null): string | null {
  if (errand === "table") return t("name.table");
  if (errand === "host") return savedName();
  return errand || pass ? (savedName() ?? t("name.default")) : null;
}

export async function runErrand(connection: Connection, errand: Errand | null) {
  for (const command of commandsFor(errand)) {
    const answer = await connection.request(command);
    if (answer.type === "refused") {
      toast(refusalText(answer));
      return;
    }
  }
}

function commandsFor(errand: Errand | null): Command[] {
  const name = t("name.computer");
  const partner: Command = { type: "fill_seats", name };
  switch (errand) {
    case "table":
      return [{ type: "take_seat", seat: errand }];
    case "missions":
      return [
        { type: "configure", settings: { mode: "duet" } },
        { type: "take_seat", seat: "side_a" },
        partner,
      ];
    case "red_spymaster":
    case "red_operative": {
      const rival = {
        type: "add_computer",
        style: RIVALS[preferences.value.difficulty],
        name,
      } as const;
      return [
        { type: "take_seat", seat: errand },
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
