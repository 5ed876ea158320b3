import { useState } from "preact/hooks";
import { recall, remember } from "./storage";

/** Like `useState`, but it outlives its form and a reload. It is blank again for a new `owner`. */
export function useDraft<T>(name: string, owner: string, blank: T): [T, (draft: T) => void] {
  const [kept, setKept] = useState(
    () => recall(`draft.${name}`, "sessionStorage") as [string, T] | null,
  );
  function keep(draft: T) {
    remember(`draft.${name}`, [owner, draft], "sessionStorage");
    setKept([owner, draft]);
  }
  return [kept?.[0] === owner ? kept[1] : blank, keep];
}
