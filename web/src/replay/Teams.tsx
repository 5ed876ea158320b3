import type { Player } from "../protocol";
import { SEAT_SIDE } from "../room/seats";
import { listOf, t } from "../text";

/** Who played in which seat. */
export function Teams({ players }: { players: Player[] }) {
  const seats = [...new Set(players.map(({ seat }) => seat))].sort().reverse();
  return (
    <ul class="teams-played">
      {seats.map((seat) => (
        <li key={seat} data-tone={SEAT_SIDE[seat]}>
          <b>{t(`seat.${seat}`)}</b>{" "}
          {listOf(players.filter((it) => it.seat === seat).map(({ name }) => name))}
        </li>
      ))}
    </ul>
  );
}
