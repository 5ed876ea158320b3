import { recall, remember } from "./storage";

/** Not `randomUUID`, which a page served over plain HTTP does not have. */
export function randomId(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

function recallText(key: string): string | null {
  const value = recall(key);
  return typeof value === "string" ? value : null;
}

/** The secret that makes this browser a player. It never goes into an address. */
export let token = recallText("token") ?? "";

/** Before the page is drawn, in a browser that has none. Another tab may have been quicker. */
export function settleToken(recovered: string | null) {
  token = recallText("token") ?? recovered ?? randomId(20);
  remember("token", token);
}

export const savedName = () => recallText("name");
export const saveName = (name: string) => remember("name", name);
