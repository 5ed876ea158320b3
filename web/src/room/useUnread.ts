import { useRef } from "preact/hooks";
import type { ChatLine } from "../protocol";

/** How many lines others have written since the page opened, or the chat was last in sight. */
export function useUnread(chat: ChatLine[] | undefined, me: number | undefined, reading: boolean) {
  const readUntil = useRef<number | null>(null);
  if (!chat) return 0;
  if (reading || readUntil.current === null) readUntil.current = chat.at(-1)?.at ?? 0;
  const since = readUntil.current;
  return chat.filter((line) => line.at > since && line.person !== me).length;
}
