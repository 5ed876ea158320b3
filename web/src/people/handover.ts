import type { PersonView, Seat } from "../protocol";
import { holdsKey, inPlay, sitting, type Viewpoint } from "../room/seats";
import { listOf, t } from "../text";
import { confirmed } from "../ui/Confirmation";

/** Asks before seats go to someone, if in mid-game that costs a person a seat or shows a key. */
export async function mayHandOver(
  { room, me }: Viewpoint,
  action: string,
  seats: Seat[],
  to?: PersonView,
): Promise<boolean> {
  const away = sitting(room, ...seats.filter((seat) => room.missing.includes(seat)))
    .filter((person) => person.absent && person !== to)
    .map(({ name }) => name);
  const showsKey = to && !to.computer && inPlay(room) && seats.some(holdsKey);
  // A newcomer who takes a seat that is waiting for someone gives up nothing for its key.
  const awaited = to?.seat === "undecided" && seats.every((seat) => room.missing.includes(seat));
  const costly = showsKey && !awaited;
  const plays = (seat: Seat) => room.seats.includes(seat);
  const quits =
    inPlay(room) && to && to === me && plays(to.seat) && (holdsKey(to.seat) || !seats.some(plays));
  const warnings = [
    quits && t("handover.quit", { seat: t(`seat.${to.seat}`) }),
    away.length > 0 && t("handover.away", { names: listOf(away) }),
    costly && t(to === me ? "handover.key.you" : "handover.key", { name: to.name }),
  ].filter(Boolean);
  return !warnings.length || confirmed(action, warnings.join(" "));
}
