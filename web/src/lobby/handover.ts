import type { PersonView, Seat } from "../protocol";
import type { Viewpoint } from "../room/seats";
import { inPlay, KEY_SEAT, sitting } from "../room/seats";
import { listOf, t } from "../text";
import { confirmed } from "../ui/Confirmation";

/** Asks before seats go to someone, if that replaces a person or shows a key in mid-game. */
export async function mayHandOver(
  { room, me }: Viewpoint,
  action: string,
  seats: Seat[],
  to?: PersonView,
): Promise<boolean> {
  const away = sitting(room, ...seats.filter((seat) => room.missing.includes(seat)))
    .filter((person) => person.absent && person !== to)
    .map(({ name }) => name);
  const showsKey =
    to &&
    !to.computer &&
    inPlay(room) &&
    seats.some((seat) => Object.values(KEY_SEAT).includes(seat));
  // In Duet everyone who plays has a key, so a newcomer gives up nothing for it.
  const costly = showsKey && !(to.seat === "undecided" && room.campaign);
  const warnings = [
    away.length > 0 && t("handover.away", { names: listOf(away) }),
    costly && t(to === me ? "handover.key.you" : "handover.key", { name: to.name }),
  ].filter(Boolean);
  return !warnings.length || confirmed(action, warnings.join(" "));
}
