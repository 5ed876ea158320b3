import { goTo } from "../room/quickStart";
import { getRoom, RequestFailed } from "../net/api";
import { makeRoom } from "../room/newRoom";
import { t } from "../text";
import { dateOf, dayOf, noteDay } from "./days";

/** Go to a day's board: back to it if it was begun here, and its room still has it. */
export async function openDaily(date: string, language: string) {
  const { rooms, onTime } = dayOf(date);
  let code = rooms[language];
  if (!code || (await isGone(code))) {
    code = await makeRoom({ daily: date, language, computer: t("name.computer") });
    noteDay(date, { rooms: { ...rooms, [language]: code }, onTime: onTime ?? date === dateOf() });
  }
  goTo(code, "daily");
}

async function isGone(code: string): Promise<boolean> {
  try {
    return !(await getRoom(code)).room.game?.daily;
  } catch (error) {
    if (error instanceof RequestFailed && error.code === "no_such_room") return true;
    throw error;
  }
}
