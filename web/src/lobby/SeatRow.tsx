import type { Seat } from "../protocol";
import { useVisit } from "../room/context";
import { hasTable, KEY_SEAT, sitting } from "../room/seats";
import { t } from "../text";
import { Button } from "../ui/Button";
import { newComputer } from "./Computers";
import { Person } from "./Person";
import { SeatPass } from "./SeatPass";

function roleOf(seat: Seat) {
  if (seat.endsWith("spymaster")) return "spymaster";
  return seat.endsWith("operative") ? "operative" : "duet";
}

export function SeatRow({ seat }: { seat: Seat }) {
  const { room, you, me, can, send } = useVisit();
  const role = roleOf(seat);
  const people = sitting(room, seat);
  const holdsKey = Object.values(KEY_SEAT).includes(seat);
  const atTable = me?.seat === "table";
  const roomForComputer =
    room.missing.includes(seat) || (!holdsKey && !people.some((person) => person.computer));

  return (
    <div class="seat" role="group" aria-label={t(`seat.${seat}`)}>
      <div>
        <h3>{t(`role.${role}`)}</h3>
        <small>{t(hasTable(room) && !holdsKey ? "role.atTable" : `role.${role}.line`)}</small>
      </div>
      {people.length > 0 && (
        <ul class="people">
          {people.map((person) => (
            <Person key={person.id} person={person} />
          ))}
        </ul>
      )}
      {atTable && holdsKey && <SeatPass seat={seat} />}
      <div class="row">
        {!atTable && you?.open_seats.includes(seat) && (
          <Button
            kind={me?.seat === "undecided" ? "main" : "plain"}
            onPress={() => send({ type: "take_seat", seat })}
          >
            {t(`role.${role}.take`)}
          </Button>
        )}
        {can("add_computer") && roomForComputer && (
          <Button
            kind="quiet"
            icon="computer"
            onPress={() => send({ type: "add_computer", seat, ...newComputer() })}
          >
            {t("computer.add")}
          </Button>
        )}
      </div>
    </div>
  );
}
