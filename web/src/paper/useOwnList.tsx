import { useState } from "preact/hooks";
import { Columns } from "../settings/Columns";
import { draftOf } from "../settings/draft";
import { ListSource } from "../settings/ListSource";
import { DroppedList } from "../settings/Preview";
import { useDraft } from "../settings/useDraft";
import { language } from "../text";

/** A pasted or uploaded list: its words, and the fields that take it. */
export function useOwnList() {
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState("");
  const { draft, words, dropped, ticked, read, choose } = useDraft([], language.value, setProblem);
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
