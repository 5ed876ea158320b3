import { useEffect } from "preact/hooks";
import { RequestFailed } from "../net/api";
import type { Connection } from "../net/connection";
import type { Visit } from "../room/context";
import { preferences } from "../state/preferences";
import { useStore } from "../state/store";
import { pushFor } from "../ui/push";
import { toast } from "../ui/Toast";

/** Not in a quick game with the computer, which nobody leaves in order to wait for their turn. */
export function usePush(connection: Connection, { room, welcome }: Visit) {
  const company = room.settings.slow || room.people.filter((it) => !it.computer).length > 1;
  const code = useStore(preferences).notification && company ? welcome.room : null;

  useEffect(() => {
    if (!code) return;
    pushFor(code).catch((error: unknown) => {
      if (error instanceof RequestFailed && error.code === "push_refused") toast(error.message);
    });
  }, [code]);

  // A page in the background may keep its socket for a long time, and shows nobody anything.
  useEffect(() => {
    if (!code) return;
    const report = () => connection.reportHidden(document.hidden);
    if (document.hidden) report();
    document.addEventListener("visibilitychange", report);
    return () => document.removeEventListener("visibilitychange", report);
  }, [connection, code, welcome]);
}
