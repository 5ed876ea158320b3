import { getRoom, RequestFailed } from "../net/api";
import { languagesOffered } from "../net/languages";
import { makeRoom } from "../room/newRoom";
import { goTo } from "../room/quickStart";
import { t } from "../text";
import { attemptAt, noteAttempt, today, type Board } from "./attempts";

/** Go to a day's board: back to it if it was begun here, and its room still has it. */
export async function openDaily(wanted: Board) {
  // The tap may have come before the server said which languages the computer plays.
  const plays = (await languagesOffered())?.[wanted.language]?.computer ?? true;
  const board = plays ? wanted : { ...wanted, language: "en" };
  const { date, language, seat } = board;
  const before = attemptAt(board);
  let room = before?.room;
  if (!room || (await isGone(room))) {
    room = await makeRoom({ daily: date, language, seat, computer: t("name.computer") });
    const first = { onTime: date === today() };
    const givenUp = {
      score: before?.score ?? 0,
      onTime: before?.score !== undefined && before.onTime,
    };
    noteAttempt(board, { room, ...(before?.moved ? givenUp : first) });
  }
  goTo(room, "daily");
}

async function isGone(code: string): Promise<boolean> {
  try {
    return !(await getRoom(code)).room.game?.daily;
  } catch (error) {
    if (error instanceof RequestFailed && error.code === "no_such_room") return true;
    throw error;
  }
}
