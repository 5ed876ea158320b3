import { Person } from "../people/Person";
import { useVisit } from "../room/context";
import { SEAT_SIDE, sitting } from "../room/seats";
import { Tally } from "../room/Tally";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Folder } from "../ui/Folder";

const ORDER = ["red", "blue", "a", "b", undefined];

export function Roster() {
  const { room, open } = useVisit();
  const seats = [...room.seats]
    .sort((one, other) => ORDER.indexOf(SEAT_SIDE[one]) - ORDER.indexOf(SEAT_SIDE[other]))
    .concat("table", "spectator", "undecided");
  return (
    <Folder title={t("panel.people")} class="roster">
      {seats.map(
        (seat) =>
          sitting(room, seat).length > 0 && (
            <div key={seat} data-tone={SEAT_SIDE[seat]}>
              <h3>{t(`seat.${seat}`)}</h3>
              <ul class="people">
                {sitting(room, seat).map((person) => (
                  <Person key={person.id} person={person} />
                ))}
              </ul>
            </div>
          ),
      )}
      <Tally />
      <Button kind="quiet" icon="people" onPress={() => open("people")}>
        {t("vacancy.seats")}
      </Button>
    </Folder>
  );
}
