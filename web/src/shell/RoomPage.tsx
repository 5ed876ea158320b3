import { useEffect, useState } from "preact/hooks";
import { waitsAtMap } from "../missions/MapPage";
import { Connection } from "../net/connection";
import { backUpMemory } from "../net/memory";
import { takeSecrets } from "../route";
import { takeQuickStart } from "../room/quickStart";
import { token } from "../state/identity";
import { forgetRoom, kindOf, noteRoom } from "../state/rooms";
import { useStore } from "../state/store";
import { NameForm, Knocking, TurnedAway } from "../room/Door";
import { Room } from "./Room";
import { nameFor, setUp } from "./settingUp";
import { useMainRoom } from "./useClass";

export function RoomPage({ id: code }: { id: string }) {
  const [connection] = useState(() => new Connection());
  const state = useStore(connection);
  const { link, welcome, view, chat, refusal } = state;
  const [quickStart] = useState(takeQuickStart);
  const [preparing, setPreparing] = useState(true);

  useEffect(() => {
    const secrets = takeSecrets();
    connection.open({
      type: "hello",
      room: code,
      token,
      name: nameFor(quickStart, secrets.pass_code),
      ...secrets,
    });
    if (quickStart === "missions") noteRoom(code, { kind: "campaign" });
    void setUp(connection, quickStart).then(() => setPreparing(false));
    // A second QR code, opened in this tab, changes only the fragment.
    const reload = () => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, [connection, code, quickStart]);

  // The front page lists it. It has a place of its own for the daily board.
  const kind = view && !view.room.game?.daily ? kindOf(view.room) : null;
  useEffect(() => {
    if (!welcome?.room) return;
    if (link === "ended") forgetRoom(welcome.room);
    else if (kind && !preparing) noteRoom(welcome.room, { kind });
    if (!preparing && link !== "lost") backUpMemory();
  }, [welcome, link, kind, preparing]);
  useMainRoom(state);

  const knock = (name: string | null) =>
    connection.open({ type: "hello", room: code, token, name });

  if (link === "ended") {
    const aboutName = ["name_needed", "blank_text", "text_too_long"].includes(refusal?.code ?? "");
    return aboutName && refusal ? (
      <NameForm refusal={refusal} onName={knock} />
    ) : (
      <TurnedAway refusal={refusal} onRetry={() => knock(null)} />
    );
  }
  if (!welcome || !view || preparing) return <Knocking lost={link === "lost"} refusal={refusal} />;
  const firstPanel = quickStart === "map" && !waitsAtMap(code, view.room) ? "missions" : undefined;
  return <Room {...{ connection, welcome, view, chat, firstPanel }} />;
}
