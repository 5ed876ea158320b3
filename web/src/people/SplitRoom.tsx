import { useState } from "preact/hooks";
import type { RoomView } from "../protocol";
import { useVisit } from "../room/context";
import { isSharedScreen } from "../room/seats";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";

const USUAL_SIZE = 1.5; // times the seats that a game needs
const MOST_GROUPS = 40;
const FEWEST = 5; // the host, and enough for two games of two
const ONE_GAME = 8;

/** So many that splitting them is the likeliest next step. */
export const isClass = (room: RoomView) => !room.game && room.people.length > ONE_GAME;

export function SplitRoom() {
  const { room, you, me, can, send } = useVisit();
  const [count, setCount] = useState<number | null>(null);
  if (!can("split") || you?.groups || room.people.length < FEWEST) return null;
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
