import { useMemo, useRef, useState } from "preact/hooks";
import { previewList } from "../net/api";
import { contents, draftOf, type Draft } from "./draft";

/** A list under edit. Of the readings under way, only the last one asked for counts. */
export function useListDraft(saved: string[], language: string, onProblem: (text: string) => void) {
  const [draft, setDraft] = useState(draftOf(saved));
  const [ticked, setTicked] = useState<number[] | null>(null);
  const asked = useRef(0);

  async function read(source: Blob | string, into: Draft, columns: number[] | null = null) {
    const turn = ++asked.current;
    onProblem("");
    setTicked(columns);
    try {
      const list = await previewList(source, language, columns ?? []);
      if (turn !== asked.current) return null;
      const next = { ...into, latest: { source, list } };
      setDraft(next);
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
    setDraft(next);
  }

  function choose(columns: number[]) {
    const { latest } = draft;
    if (!latest?.list.table) return;
    if (columns.length > 0) return read(latest.source, draft, columns);
    // To the server, no columns would mean its own choice.
    const list = { words: [], dropped: [], table: { ...latest.list.table, columns } };
    change({ ...draft, latest: { ...latest, list } });
  }

  return { draft, ...useMemo(() => contents(draft), [draft]), ticked, read, change, choose };
}
