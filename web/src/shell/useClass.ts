/** Takes a pupil where their class is: to their table, to another, or back to the main room. */

import { useEffect, useRef } from "preact/hooks";
import { getRoom } from "../net/api";
import type { ConnectionState } from "../net/connection";
import { useMayHaveSeat } from "../room/Claims";
import type { Visit } from "../room/context";
import { link, roomPath } from "../route";
import { forgetRoom } from "../state/rooms";

// Not a step in the browser's history, or Back would lead straight here again.
const moveTo = (code: string) => location.replace(link(roomPath(code)));

export function useClass(visit: Visit) {
  const { you, welcome } = visit;
  const table = useMayHaveSeat(visit) ? null : you?.group;
  useEffect(() => {
    if (table) moveTo(table);
  }, [table]);

  // Whoever opens an old table later on may stay, and finish its game.
  const calledBefore = useRef(you?.called_back);
  const main = you?.called_back && !calledBefore.current ? you.main_room : null;
  useEffect(() => {
    if (!main) return;
    forgetRoom(welcome.room ?? "");
    moveTo(main);
  }, [main, welcome.room]);
}

/** For someone whom a table no longer has. */
export function useMainRoom({ link, refusal, view }: ConnectionState) {
  const moved = refusal?.code === "moved" ? String(refusal.params.room) : view?.you?.main_room;
  const main = link === "ended" ? moved : null;
  useEffect(() => {
    if (main) getRoom(main).then(moveTo.bind(null, main), () => undefined); // they have left it too
  }, [main]);
}
