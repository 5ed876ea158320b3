import { useState } from "preact/hooks";
import { Columns } from "../lists/Columns";
import { draftOf } from "../lists/draft";
import { ListSource } from "../lists/ListSource";
import { DroppedList } from "../lists/Preview";
import { useListDraft } from "../lists/useListDraft";
import { language } from "../text";

/** A pasted or uploaded list: its words, and the fields that take it. */
export function useOwnList() {
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState("");
  const { draft, words, dropped, ticked, read, choose } = useListDraft(
    [],
    language.value,
    setProblem,
  );
  const table = draft.latest?.list.table;
  const fields = (
    <>
      <ListSource pasted={pasted} onPaste={setPasted} onRead={(list) => read(list, draftOf([]))} />
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      {table && <Columns table={table} chosen={ticked ?? table.columns} onChoose={choose} />}
      {dropped.length > 0 && <DroppedList dropped={dropped} />}
    </>
  );
  return { words, fields };
}
