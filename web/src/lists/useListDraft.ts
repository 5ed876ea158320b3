import { useMemo, useRef, useState } from "preact/hooks";
import { previewList, type Reading } from "../net/api";
import { useDraft } from "../state/useDraft";
import { contents, draftOf, type Draft } from "./draft";
import type { Vocabulary } from "./kept";

interface Work {
  draft: Draft;
  pasted: string;
  title?: string;
}

/** A list under edit, with its paste box. Both are kept under `name` until they are discarded. */
export function useListDraft(
  name: string,
  saved: Vocabulary,
  language: string,
  onProblem: (text: string) => void,
) {
  const blank = useMemo<Work>(() => ({ draft: draftOf(saved), pasted: "" }), [saved]);
  const [{ draft, pasted, title = "" }, keep] = useDraft(name, "", blank);
  const [ticked, setTicked] = useState<Reading | null>(null);
  // To read again with other columns. A file cannot be kept over a reload, so that ends the choice.
  const [source, setSource] = useState<Blob | string | null>(null);
  const asked = useRef(0); // of the readings under way, only the last one counts
  const preview = source === null ? null : draft.latest;

  async function read(from: Blob | string, into: Draft, reading: Reading | null = null) {
    const turn = ++asked.current;
    onProblem("");
    setTicked(reading);
    try {
      const latest = await previewList(from, language, reading ?? {});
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

  function choose(reading: Reading) {
    if (source === null || !preview) return;
    if (reading.column?.length !== 0 && reading.sheet?.length !== 0) {
      return read(source, draft, reading);
    }
    // To the server, none would mean its own choice.
    const { table, sheets } = preview;
    const rest = reading.column
      ? { sheets, table: table && { ...table, columns: [] } }
      : { sheets: sheets?.map((sheet) => ({ ...sheet, read: false })) };
    change({ ...draft, latest: { words: [], dropped: [], ...rest } });
  }

  /** Takes up a list that the browser has kept. */
  function open(itsTitle: string, list: Vocabulary, into: Draft) {
    onProblem("");
    setSource(null);
    change({ ...into, latest: { ...list, dropped: [] } });
    keep((kept) => ({ ...kept, title: into.earlier.length ? kept.title : itsTitle }));
  }

  return {
    ...useMemo(() => contents(draft), [draft]),
    ...{ draft, pasted, source, preview, ticked, title, read, change, choose, open },
    name: (text: string) => keep((kept) => ({ ...kept, title: text })),
    paste: (text: string) => keep((kept) => ({ ...kept, pasted: text })),
    /** Empties the paste box, unless more has been typed since this was read. */
    unpaste: (text: Blob | string) =>
      keep((kept) => (kept.pasted === text ? { ...kept, pasted: "" } : kept)),
    discard: () => keep(null),
  };
}
