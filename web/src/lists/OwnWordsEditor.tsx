import "./own-words.css";
import { useMemo, useState } from "preact/hooks";
import { getOwnWords, putOwnWords, RequestFailed } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { OwnWords } from "../protocol";
import { useVisit } from "../room/context";
import { useDraft } from "../state/useDraft";
import { languageName, t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import { Dialog } from "../ui/Dialog";
import { Check, Select } from "../ui/fields";
import { Choices } from "./Choices";
import { contents, draftOf, NO_WORDS } from "./draft";
import { asText, type Vocabulary } from "./kept";
import { ListSource } from "./ListSource";
import { DroppedList, WordChips } from "./Preview";
import { useListDraft } from "./useListDraft";
import { KeepList, YourLists } from "./YourLists";

const WHOLE_BOARD = 25; // as a count a board, whatever the board's size
const MOST_WORDS = 10_000;
const ANY_NUMBER = MOST_WORDS;

interface Props {
  onClose: () => void;
}

export function OwnWordsEditor(props: Props) {
  const { value: saved, problem } = useFetched(getOwnWords, useVisit().welcome.room ?? "");
  if (saved) return <Editor {...props} saved={saved} />;
  return (
    <Dialog title={t("own.title")} size="medium" onClose={props.onClose}>
      <p role="status">{problem ?? t("loading")}</p>
    </Dialog>
  );
}

/** Nothing reaches the room until it is saved, so a bad file costs the group nothing. */
function Editor({ saved, onClose }: Props & { saved: OwnWords }) {
  const { welcome, room } = useVisit();
  const { language, board_size: boardSize, show_meanings: shownNow } = room.settings;
  const code = welcome.room ?? "";
  const [notice, setNotice] = useState("");
  // "As many as fit" is no number: it grows with the list.
  const limit = (count: number, of: string[]) =>
    count < Math.min(of.length, boardSize) ? count : ANY_NUMBER;
  const [{ adding, wanted, shown = shownNow }, setOptions] = useDraft(`options.${code}`, "", {
    adding: false,
    shown: undefined as boolean | undefined,
    wanted: limit(saved.per_board, saved.words),
  });
  const setWanted = (count: number) => setOptions((it) => ({ ...it, wanted: count }));
  const setAdding = (on: boolean) => setOptions((it) => ({ ...it, adding: on }));
  const before = useMemo(() => ({ words: saved.words, meanings: saved.meanings ?? [] }), [saved]);
  const list = useListDraft(`words.${code}`, before, language, setNotice);
  const { draft, pasted, words, meanings, dropped, preview, ticked, read, change, choose } = list;
  const into = draftOf(adding ? list : NO_WORDS);
  const most = Math.min(words.length, boardSize);
  const unsaved =
    pasted.trim() !== "" ||
    wanted !== limit(saved.per_board, saved.words) ||
    shown !== shownNow ||
    asText(list) !== asText(before);

  async function take(source: Blob | string) {
    const next = await read(source, into);
    if (next) list.unpaste(source);
    if (next && !wanted) setWanted(ANY_NUMBER);
    return next;
  }

  function open(name: string, kept: Vocabulary) {
    list.open(name, kept, into);
    if (!wanted) setWanted(ANY_NUMBER);
  }

  function edit(text: string) {
    setAdding(false);
    list.paste(text);
  }

  async function put({ words: all, meanings }: Vocabulary, count: number) {
    // The server has seen each list alone, but not their sum.
    if (all.length > MOST_WORDS) throw new RequestFailed(t("refusal.too_many_words"));
    const per_board = Math.min(count, all.length, WHOLE_BOARD);
    await putOwnWords(code, { words: all, per_board, meanings, show_meanings: shown });
    finish();
  }

  /** A paste that was never previewed is saved too, unless there is something to see first. */
  async function save() {
    if (!pasted.trim()) return put(list, wanted);
    const next = await take(pasted);
    if (!next) return;
    const taken = contents(next);
    const replaces = words.length > 0 && !adding;
    if (replaces || taken.dropped.length || next.latest.table) setNotice(t("own.check"));
    else await put(taken, wanted || ANY_NUMBER);
  }

  function finish() {
    list.discard();
    setOptions(null);
    onClose();
  }

  async function close() {
    if (!unsaved || (await confirmed(t("own.discard"), t("own.discard.loses")))) finish();
  }

  return (
    <Dialog title={t("own.title")} size="medium" holdsWork={unsaved} onClose={() => void close()}>
      <YourLists onOpen={open} />
      {words.length > 0 && <Check label={t("own.add")} value={adding} onChange={setAdding} />}
      <ListSource pasted={pasted} onPaste={list.paste} onRead={take} />
      {draft.latest?.code_page && (
        <p class="warning">{t("own.codePage", { language: languageName(language) })}</p>
      )}
      {preview && <Choices preview={preview} asked={ticked} onChoose={choose} />}
      <p>
        <strong role="status">{t("words.count", { count: words.length })}</strong>{" "}
        {words.length > 0 && <small>{t("own.tap")}</small>}
      </p>
      {words.length > 0 && (
        <WordChips
          words={words}
          meanings={meanings}
          onRemove={(word) => change({ ...draft, removed: [...draft.removed, word] })}
        />
      )}
      {draft.removed.length > 0 && (
        <Button onPress={() => change({ ...draft, removed: draft.removed.slice(0, -1) })}>
          {t("own.putBack", { word: draft.removed.at(-1) })}
        </Button>
      )}
      {dropped.length > 0 && <DroppedList dropped={dropped} />}
      {words.length > 0 && words.length < boardSize && (
        <p class="warning">{t("own.few", { size: boardSize })}</p>
      )}
      {words.length > 0 && (
        <Select
          label={t("own.perBoard")}
          value={Math.min(wanted, most)}
          options={Array.from({ length: most + 1 }, (_, less) => most - less).map((count) => [
            count,
            count === boardSize ? t("own.perBoard.all", { size: count }) : String(count),
          ])}
          onChange={(count) => setWanted(limit(count, words))}
        />
      )}
      {meanings.length > 0 && (
        <Check
          label={t("own.showMeanings")}
          hint={t("own.showMeanings.hint")}
          value={shown}
          onChange={(on) => setOptions((it) => ({ ...it, shown: on }))}
        />
      )}
      {words.length > 0 && (
        <KeepList list={list} name={list.title} onName={list.name} onEdit={edit} />
      )}
      {(unsaved || words.length > 0 || notice) && (
        <div class="row end dialog-foot own-words-foot">
          {notice && (
            <p class="warning" role="alert">
              {notice}
            </p>
          )}
          <Button kind="quiet" onPress={() => change(draftOf(NO_WORDS))}>
            {t("own.clear")}
          </Button>
          <Button kind="main" disabled={ticked !== null} onPress={save}>
            {t("own.save")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
