import "../lists/own-words.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Choices } from "../lists/Choices";
import { draftOf, NO_WORDS } from "../lists/draft";
import { ListSource } from "../lists/ListSource";
import { DroppedList } from "../lists/Preview";
import { useListDraft } from "../lists/useListDraft";
import { KeepList, YourLists } from "../lists/YourLists";

const TYPING_PAUSE_MS = 1000;

/** A pasted or uploaded list: its words, and the fields that take it. */
export function useOwnList(language: string) {
  const [problem, setProblem] = useState("");
  const list = useListDraft("print", NO_WORDS, language, setProblem);
  const { pasted, source, words, dropped, preview, ticked } = list;
  const pause = useRef<number>(undefined);
  const unread = pasted.trim() !== "" && pasted !== source;

  async function take(from: Blob | string) {
    clearTimeout(pause.current);
    const taken = await list.read(from, draftOf(NO_WORDS));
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
      <YourLists
        onOpen={(name, kept) => {
          list.paste("");
          list.open(name, kept, draftOf(NO_WORDS));
        }}
      />
      <ListSource pasted={pasted} onPaste={paste} onRead={take} />
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      {preview && <Choices preview={preview} asked={ticked} onChoose={list.choose} />}
      {dropped.length > 0 && <DroppedList dropped={dropped} />}
      {words.length > 0 && (
        <KeepList list={list} name={list.title} onName={list.name} onEdit={paste} />
      )}
    </>
  );
  return { words, unread, catchUp, fields };
}
