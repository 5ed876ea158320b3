import "./people.css";
import type { Seat, Side } from "../protocol";
import { BeenHere } from "../room/Claims";
import { useVisit } from "../room/context";
import { hasSharedScreen, isSharedScreen, SEAT_SIDE, sitting } from "../room/seats";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Folder } from "../ui/Folder";
import { OutOfReach } from "../ui/OutOfReach";
import { isClass, SplitRoom } from "./SplitRoom";
import { mayHandOver } from "./handover";
import { Person } from "./Person";
import { SeatRow } from "./SeatRow";

export function People() {
  const visit = useVisit();
  const { room, you, me, welcome, can, send } = visit;
  const teams = new Map<Side | undefined, Seat[]>();
  for (const seat of room.seats) {
    teams.set(SEAT_SIDE[seat], [...(teams.get(SEAT_SIDE[seat]) ?? []), seat]);
  }
  const others = sitting(room, "undecided", "spectator", "table");
  const mayTake = (seat: Seat) => you?.open_seats.includes(seat);
  const watch = t(isSharedScreen(me) ? "screen.stop" : "people.watch");

  async function stepOut(seat: Seat, action: string) {
    if (await mayHandOver(visit, action, [seat], me)) await send({ type: "take_seat", seat });
  }

  return (
    <>
      {isSharedScreen(me) && <OutOfReach address={welcome.address} />}
      <div class="teams">
        {[...teams].map(([side, seats]) => (
          <Folder key={side} tone={side} title={t(side ? `team.${side}` : "team.both")}>
            {seats.map((seat) => (
              <SeatRow key={seat} seat={seat} />
            ))}
          </Folder>
        ))}
      </div>
      {others.length > 0 && (
        <div class="bench">
          <h2>{t("people.others")}</h2>
          <ul class="people">
            {others.map((person) => (
              <Person key={person.id} person={person} />
            ))}
          </ul>
        </div>
      )}
      <div class="row people-tools">
        {can("shuffle") && (
          <Button icon="swap" onPress={() => send({ type: "shuffle" })}>
            {t("people.shuffle")}
          </Button>
        )}
        {mayTake("spectator") && (
          <Button onPress={() => stepOut("spectator", watch)}>{watch}</Button>
        )}
        {mayTake("table") && !hasSharedScreen(room) && (
          <Button icon="screen" onPress={() => stepOut("table", t("screen.use"))}>
            {t("screen.use")}
          </Button>
        )}
        {!isClass(room) && <SplitRoom />}
      </div>
      <BeenHere />
    </>
  );
}
