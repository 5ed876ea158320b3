import type { PersonView, Seat } from "../protocol";
import { inPlay, KEY_SEAT, sitting, type Viewpoint } from "../room/seats";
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
  // A newcomer who takes a seat that is waiting for someone gives up nothing for its key.
  const awaited = to?.seat === "undecided" && seats.every((seat) => room.missing.includes(seat));
  const costly = showsKey && !awaited;
  const warnings = [
    away.length > 0 && t("handover.away", { names: listOf(away) }),
    costly && t(to === me ? "handover.key.you" : "handover.key", { name: to.name }),
  ].filter(Boolean);
  return !warnings.length || confirmed(action, warnings.join(" "));
}
