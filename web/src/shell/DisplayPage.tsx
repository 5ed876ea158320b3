import { useEffect, useState } from "preact/hooks";
import { Connection } from "../net/connection";
import { useStore } from "../state/store";
import { Knocking, TurnedAway } from "../room/Door";
import { Room } from "./Room";

/** The link that can only watch. */
export function DisplayPage({ id: display }: { id: string }) {
  const [connection] = useState(() => new Connection());
  const { link, welcome, view, refusal } = useStore(connection);
  useEffect(() => connection.open({ type: "watch", display }), [connection, display]);

  if (link === "ended") return <TurnedAway refusal={refusal} onRetry={() => location.reload()} />;
  if (!welcome || !view) return <Knocking lost={link === "lost"} refusal={refusal} />;
  return <Room {...{ connection, welcome, view }} />;
}
