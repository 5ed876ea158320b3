import { useEffect, useState } from "preact/hooks";
import { goTo } from "../room/quickStart";
import { useVisit } from "../room/context";
import { isSharedScreen, nameOf } from "../room/seats";
import { roomPath } from "../route";
import { knownRoom } from "../state/rooms";
import { listOf, t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { Folder } from "../ui/Folder";

const USUAL_SIZE = 1.5; // times the seats that a game needs
const MOST_GROUPS = 40;

/** A latecomer keeps the name that they have just given. */
export const goToGroup = (code: string) => goTo(code, "host");

/** Takes a player to their group, once. Whoever comes back from it may stay. */
export function useGroup(code?: string | null) {
  useEffect(() => {
    if (code && !knownRoom(code)) goToGroup(code);
  }, [code]);
}

export function SplitRoom() {
  const { room, me, send } = useVisit();
  const [count, setCount] = useState<number | null>(null);
  const players = room.people.filter(
    (p) => p !== me && !p.computer && !p.absent && p.seat !== "spectator" && !isSharedScreen(p),
  ).length;
  const most = Math.min(Math.max(Math.floor(players / 2), 2), MOST_GROUPS);
  const usual = Math.min(Math.max(Math.round(players / room.seats.length / USUAL_SIZE), 2), most);
  const counts = Array.from({ length: most - 1 }, (_, more) => more + 2);
  return (
    <>
      <Button icon="people" onPress={() => setCount(usual)}>
        {t("groups.split")}
      </Button>
      {count && (
        <Dialog title={t("groups.split")} onClose={() => setCount(null)}>
          <p>{t("groups.split.sure")}</p>
          <Select
            label={t("groups.count")}
            value={count}
            options={counts.map((it) => [
              it,
              t("groups.option", { tables: it, people: Math.floor(players / it) }),
            ])}
            onChange={setCount}
          />
          {players / count < room.seats.length && (
            <p class="warning">{t("groups.small", { need: room.seats.length })}</p>
          )}
          <Button
            kind="main"
            onPress={() =>
              send({ type: "split", groups: count, name: t("groups.name", { number: "{number}" }) })
            }
          >
            {t("groups.split")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** For the host of a room that has been split. */
export function Groups() {
  const { room, you, send } = useVisit();
  if (!you?.groups) return null;

  async function gather() {
    if (await confirmed(t("groups.gather"), t("groups.gather.sure")))
      await send({ type: "gather" });
  }

  return (
    <Folder title={t("groups")}>
      <ol class="history">
        {you.groups.map(({ code, people }, place) => (
          <li key={code}>
            <div>
              <strong>{t("groups.name", { number: place + 1 })}</strong>
              <small>{listOf(people.map((id) => nameOf(room, id)))}</small>
            </div>
            <a class="button plain" href={roomPath(code)}>
              {t("groups.visit")}
            </a>
          </li>
        ))}
      </ol>
      <Button onPress={gather}>{t("groups.gather")}</Button>
    </Folder>
  );
}
