import { useComputerPlays } from "../net/languages";
import type { Seat } from "../protocol";
import { useVisit } from "../room/context";
import { hasSharedScreen, holdsKey, isSharedScreen, roleOf, sitting } from "../room/seats";
import { t } from "../text";
import { Button } from "../ui/Button";
import { newComputer } from "./Computers";
import { mayHandOver } from "./handover";
import { Person } from "./Person";
import { SeatPass } from "./SeatPass";
import { TakeSeat } from "./TakeSeat";

export function SeatRow({ seat }: { seat: Seat }) {
  const visit = useVisit();
  const { room, you, me, can, send } = visit;
  const computerPlays = useComputerPlays(room.settings.language);
  const closed = you?.closed_seats?.[seat];
  const role = roleOf(seat);
  const people = sitting(room, seat);
  const shared = isSharedScreen(me);
  const roomForComputer =
    room.missing.includes(seat) || (!holdsKey(seat) && !people.some((person) => person.computer));

  async function addComputer() {
    if (await mayHandOver(visit, t("computer.add"), [seat])) {
      await send({ type: "add_computer", seat, ...newComputer() });
    }
  }

  return (
    <div class="seat" data-seat={seat} tabIndex={-1} role="group" aria-label={t(`seat.${seat}`)}>
      <div>
        <h3>{t(`role.${role}`)}</h3>
        <small>
          {t(hasSharedScreen(room) && !holdsKey(seat) ? "role.atScreen" : `role.${role}.line`)}
        </small>
      </div>
      {people.length > 0 && (
        <ul class="people">
          {people.map((person) => (
            <Person key={person.id} person={person} />
          ))}
        </ul>
      )}
      {shared && holdsKey(seat) && <SeatPass seat={seat} />}
      <div class="row">
        {!shared && you?.open_seats.includes(seat) && <TakeSeat seat={seat} />}
        {can("add_computer") && roomForComputer && computerPlays && (
          <Button kind="quiet" icon="computer" onPress={addComputer}>
            {t("computer.add")}
          </Button>
        )}
      </div>
      {closed && closed !== "seat_taken" && !shared && <small>{t(`refusal.${closed}`)}</small>}
    </div>
  );
}
