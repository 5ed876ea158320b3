/** The server keeps a copy of who this browser is in a cookie, which outlasts the page's storage. */

import { savedName, saveName, settleToken, token } from "../state/identity";
import { knownRooms, noteRoom } from "../state/rooms";

async function exchange(text: string): Promise<URLSearchParams> {
  const asked = fetch("api/browser/memory", { method: "POST", headers: { "X-Remember": text } });
  return new URLSearchParams(await asked.then((answer) => answer.text()).catch(() => ""));
}

export function backUpMemory() {
  const rooms = knownRooms().map(({ code, kind }) => [kind, code]);
  const memory = new URLSearchParams([["token", token], ["name", savedName() ?? ""], ...rooms]);
  void exchange(memory.toString());
}

export async function recoverMemory() {
  if (token) return;
  const memory = await exchange("none");
  settleToken(memory.get("token"));
  for (const [key, value] of [...memory].reverse()) {
    if (key === "name" && value) saveName(value);
    if (key === "company" || key === "solo" || key === "campaign") noteRoom(value, { kind: key });
  }
}
