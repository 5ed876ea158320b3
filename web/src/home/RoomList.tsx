import { useEffect, useState } from "preact/hooks";
import { headline } from "../room/prompt";
import { missionName } from "../missions/names";
import { getRoom, RequestFailed } from "../net/api";
import type { View } from "../protocol";
import { roomPath } from "../route";
import { forgetRoom, knownRooms } from "../state/rooms";
import { commas, listOf, t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";

const MOST_NAMES = 4;

interface Listed {
  code: string;
  view?: View;
  gone?: boolean;
  waiting?: boolean; // for this player
}

/** This browser's rooms, those that wait for it first. They are asked again when it comes back. */
export function useYourRooms() {
  const [rooms, setRooms] = useState<Listed[]>(knownRooms);
  useEffect(() => {
    function refresh() {
      if (!document.hidden)
        void Promise.all(knownRooms().map(({ code }) => glance(code))).then(setRooms);
    }
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  return {
    rooms: [...rooms].sort((a, b) => Number(b.waiting ?? false) - Number(a.waiting ?? false)),
    forget: (code: string) => {
      forgetRoom(code);
      setRooms(rooms.filter((room) => room.code !== code));
    },
  };
}

export async function glance(code: string): Promise<Listed> {
  try {
    const view = await getRoom(code);
    const asked = view.you?.can.some((it) => it === "answer_claim" || it === "answer_knock");
    return { code, view, waiting: Boolean(view.you?.duty ?? asked) };
  } catch (error) {
    const gone = error instanceof RequestFailed && error.code === "no_such_room";
    if (gone) forgetRoom(code); // it is listed this once: asking again would count as guessing codes
    return { code, gone };
  }
}

export function RoomList({
  rooms,
  onForget,
}: {
  rooms: Listed[];
  onForget: (code: string) => void;
}) {
  async function forget({ code, gone }: Listed) {
    if (gone || (await confirmed(t("rooms.forget"), t("rooms.forget.sure")))) onForget(code);
  }
  return (
    <ul class="your-rooms">
      {rooms.map((room) => (
        <li key={room.code} class={room.waiting ? "waiting" : undefined}>
          <a href={roomPath(room.code)}>
            {room.view ? (
              <Summary {...room.view} />
            ) : (
              <>
                <strong translate={false}>{room.code}</strong>
                {room.gone && <small>{t("rooms.gone")}</small>}
              </>
            )}
          </a>
          <Button
            kind="quiet"
            icon="close"
            label={t("rooms.forget")}
            onPress={() => forget(room)}
          />
        </li>
      ))}
    </ul>
  );
}

function Summary({ room, you }: View) {
  const me = room.people.find(({ id }) => id === you?.id);
  const others = room.people
    .filter((person) => person !== me && !person.computer)
    .map(({ name }) => name);
  const more = others.length - MOST_NAMES;
  const names = more > 0 ? `${commas(others.slice(0, MOST_NAMES))} +${more}` : listOf(others);
  const alone = room.people.length > 1 ? "rooms.computer" : "rooms.alone";
  const state = room.game ? headline(room.game, { room, you, me }).text : t("lobby.title");
  const { name, mode } = room.settings;
  const mission = room.game ? room.game.mission : room.settings.mission;
  const title = [name, mission && missionName(mission)].filter(Boolean).join(" · ");
  return (
    <>
      <strong dir="auto">{title || t(`mode.${mode}`)}</strong>
      <small>
        <b>{you?.duty ? t("yourTurn") : state}</b> · {names || t(alone)}
      </small>
    </>
  );
}
