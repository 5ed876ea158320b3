import { useEffect, useRef } from "preact/hooks";
import { useMayHaveSeat } from "../room/Claims";
import type { Visit } from "../room/context";
import { hasSharedScreen, sitting } from "../room/seats";

/** Seats someone who was invited to Duet on the side that is left, since there is nothing to choose. */
export function useOnlySeat(visit: Visit) {
  const { room, you, me, send } = visit;
  const { mode, slow } = room.settings;
  const [seat, another] = room.missing;
  const mayHaveSeat = useMayHaveSeat(visit);
  const invited = me?.seat === "undecided" && me.id !== room.host && !mayHaveSeat;
  // In a game that is being played in one sitting, a newcomer may have come to watch.
  const awaited = mode === "duet" && (!room.game || slow) && !hasSharedScreen(room);
  const free = seat && !another && !sitting(room, seat).length && you?.open_seats.includes(seat);
  const due = invited && awaited && free && sitting(room, "undecided").length === 1;

  const seated = useRef(false); // whoever is then moved off the seat stays off it
  seated.current ||= me?.seat !== "undecided";
  useEffect(() => {
    if (!due || seated.current) return;
    seated.current = true;
    void send({ type: "take_seat", seat });
  });
}
