import { useState } from "preact/hooks";
import { recall, remember } from "./storage";

/** Like `useState`, but it outlives its form and a reload. It is blank again for a new `owner`. */
export function useDraft<T>(name: string, owner: string, blank: T) {
  type Kept = [owner: string, draft: T] | null;
  const [kept, setKept] = useState(() => recall(`draft.${name}`, "sessionStorage") as Kept);
  const open = (it: Kept) => (it?.[0] === owner ? it[1] : blank);

  /** Null throws the draft away. */
  function change(update: ((draft: T) => T) | null) {
    setKept((before) => {
      const after: Kept = update && [owner, update(open(before))];
      remember(`draft.${name}`, after, "sessionStorage");
      return after;
    });
  }
  return [open(kept), change] as const;
}

export const hasDraft = (name: string) => recall(`draft.${name}`, "sessionStorage") !== null;
