import { useMemo, useRef, useState } from "preact/hooks";
import { previewList } from "../net/api";
import { useDraft } from "../state/useDraft";
import { contents, draftOf, type Draft } from "./draft";

/** A list under edit, with its paste box. Both are kept under `name` until they are discarded. */
export function useListDraft(
  name: string,
  saved: string[],
  language: string,
  onProblem: (text: string) => void,
) {
  const blank = useMemo(() => ({ draft: draftOf(saved), pasted: "" }), [saved]);
  const [{ draft, pasted }, keep] = useDraft(name, "", blank);
  const [ticked, setTicked] = useState<number[] | null>(null);
  // To read again with other columns. A file cannot be kept over a reload, so that ends the choice.
  const [source, setSource] = useState<Blob | string | null>(null);
  const asked = useRef(0); // of the readings under way, only the last one counts
  const table = source === null ? null : draft.latest?.table;

  async function read(from: Blob | string, into: Draft, columns: number[] | null = null) {
    const turn = ++asked.current;
    onProblem("");
    setTicked(columns);
    try {
      const latest = await previewList(from, language, columns ?? []);
      if (turn !== asked.current) return null;
      const next = { ...into, latest };
      setSource(from);
      change(next);
      return next;
    } catch (error) {
      onProblem((error as Error).message);
      return null;
    } finally {
      if (turn === asked.current) setTicked(null);
    }
  }

  function change(next: Draft) {
    asked.current++;
    setTicked(null);
    keep((kept) => ({ ...kept, draft: next }));
  }

  function choose(columns: number[]) {
    if (source === null || !table) return;
    if (columns.length > 0) return read(source, draft, columns);
    // To the server, no columns would mean its own choice.
    change({ ...draft, latest: { words: [], dropped: [], table: { ...table, columns } } });
  }

  return {
    ...useMemo(() => contents(draft), [draft]),
    ...{ draft, pasted, source, table, ticked, read, change, choose },
    paste: (text: string) => keep((kept) => ({ ...kept, pasted: text })),
    /** Empties the paste box, unless more has been typed since this was read. */
    unpaste: (text: Blob | string) =>
      keep((kept) => (kept.pasted === text ? { ...kept, pasted: "" } : kept)),
    discard: () => keep(null),
  };
}
