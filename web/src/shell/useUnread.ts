import { useRef } from "preact/hooks";
import type { ChatLine } from "../protocol";
import { knownRoom, noteRoom } from "../state/rooms";

/** How many lines others have written since the chat was last in sight, on this visit or before. */
export function useUnread(
  code: string | null,
  chat: ChatLine[] | undefined,
  me: number | undefined,
  reading: boolean,
) {
  const readUntil = useRef<number | null>(null);
  if (!chat || !code) return 0;
  const latest = chat.at(-1)?.at ?? 0;
  const before = readUntil.current;
  readUntil.current = reading ? latest : (before ?? knownRoom(code)?.read ?? latest);
  const since = readUntil.current;
  if (since !== before && knownRoom(code)) noteRoom(code, { read: since });
  return chat.filter((line) => line.at > since && line.person !== me).length;
}
