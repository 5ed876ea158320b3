import { useEffect, useRef, useState } from "preact/hooks";
import { Columns } from "../lists/Columns";
import { draftOf } from "../lists/draft";
import { ListSource } from "../lists/ListSource";
import { DroppedList } from "../lists/Preview";
import { useListDraft } from "../lists/useListDraft";

const NONE: string[] = [];
const TYPING_PAUSE_MS = 1000;

/** A pasted or uploaded list: its words, and the fields that take it. */
export function useOwnList(language: string) {
  const [problem, setProblem] = useState("");
  const list = useListDraft("print", NONE, language, setProblem);
  const { pasted, source, words, dropped, table, ticked } = list;
  const pause = useRef<number>(undefined);
  const unread = pasted.trim() !== "" && pasted !== source;

  async function take(from: Blob | string) {
    clearTimeout(pause.current);
    const taken = await list.read(from, draftOf([]));
    if (taken && from instanceof Blob) list.unpaste(pasted);
    return taken !== null;
  }

  function paste(text: string) {
    list.paste(text);
    if (!text.trim() && !(source instanceof Blob)) list.discard();
  }

  /** Brings the words up to date with the paste box. False, if it cannot be read. */
  const catchUp = async () => !unread || take(pasted);

  // The browser's own Print cannot be made to wait, so the sheets follow the typing.
  const latest = useRef(catchUp);
  latest.current = catchUp;
  useEffect(() => {
    pause.current = setTimeout(() => void latest.current(), TYPING_PAUSE_MS);
    return () => clearTimeout(pause.current);
  }, [pasted]);

  const fields = (
    <>
      <ListSource pasted={pasted} onPaste={paste} onRead={take} />
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      {table && <Columns table={table} chosen={ticked ?? table.columns} onChoose={list.choose} />}
      {dropped.length > 0 && <DroppedList dropped={dropped} />}
    </>
  );
  return { words, unread, catchUp, fields };
}
