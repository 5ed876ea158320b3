import { useEffect, useState } from "preact/hooks";
import { getRoom, type RequestFailed } from "../net/api";
import type { RoomView, Table } from "../protocol";
import { useVisit } from "../room/context";
import { headline } from "../room/prompt";
import { Score } from "../room/Score";
import { inPlay, stillNeeded } from "../room/seats";
import { roomPath } from "../route";
import { t } from "../text";
import { Button } from "../ui/Button";
import { SureButton } from "../ui/Confirmation";
import { Folder } from "../ui/Folder";
import { Person } from "./Person";

const SOONEST_MS = 2000;
const MS_A_TABLE = 250; // a whole school shares one address's allowance of requests

/** For the owner of a room that has been split. */
export function Tables({ tables }: { tables: Table[] }) {
  const { send } = useVisit();
  const rooms = useGlances(tables.map(({ code }) => code).join(" "));

  const playing = tables.every(({ code }) => rooms[code] && inPlay(rooms[code]));
  return (
    <Folder title={t("groups")}>
      <div class="row fill">
        <Button
          kind="main"
          icon="play"
          disabled={playing}
          onPress={() => send({ type: "start_groups" })}
        >
          {t("tables.start")}
        </Button>
        <SureButton
          action={t("tables.gather")}
          consequence={t("tables.gather.sure")}
          onPress={() => send({ type: "gather" })}
        />
      </div>
      <ol class="tables">
        {tables.map((table, place) => (
          <OneTable key={table.code} table={table} number={place + 1} there={rooms[table.code]} />
        ))}
      </ol>
    </Folder>
  );
}

function OneTable({ table, number, there }: { table: Table; number: number; there?: RoomView }) {
  const { room } = useVisit();
  const name = t("groups.name", { number });
  // Whether they are here, and where they sit, is the table's to say.
  const people = room.people
    .filter(({ id }) => table.people.includes(id))
    .map((person) => there?.people.find(({ id }) => id === person.id) ?? person);
  return (
    <li class="stack" aria-label={name}>
      <div class="row">
        <div>
          <strong>{name}</strong>
          <small>{there && stateOf(there)}</small>
        </div>
        {there?.game && <Score game={there.game} />}
        <a class="button plain" href={roomPath(table.code)}>
          {t("groups.visit")}
        </a>
      </div>
      <ul class="people">
        {people.map((person) => (
          <Person key={person.id} person={person} />
        ))}
      </ul>
    </li>
  );
}

function stateOf(room: RoomView): string {
  if (room.missing.length) return stillNeeded(room);
  if (!room.game) return t("lobby.ready");
  const state = headline(room.game, { room, you: null, me: undefined }).text;
  const score = room.game.outcome?.score ?? null;
  return score === null ? state : `${state} · ${t("outcome.score", { score })}`;
}

function useGlances(codes: string) {
  const [rooms, setRooms] = useState<Partial<Record<string, RoomView>>>({});
  useEffect(() => {
    const wanted = new Set(codes.split(" "));
    function look() {
      for (const code of document.hidden ? [] : wanted) {
        getRoom(code).then(
          ({ room }) => setRooms((known) => ({ ...known, [code]: room })),
          // Asking again for one that has gone would count as guessing codes.
          (error: unknown) =>
            (error as RequestFailed).code === "no_such_room" && wanted.delete(code),
        );
      }
    }
    look();
    const timer = setInterval(look, Math.max(SOONEST_MS, MS_A_TABLE * wanted.size));
    return () => clearInterval(timer);
  }, [codes]);
  return rooms;
}
