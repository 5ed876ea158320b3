import { useEffect, useMemo, useState } from "preact/hooks";
import { getOwnWords } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Box, PackView } from "../protocol";
import { language, t } from "../text";
import { Button } from "../ui/Button";
import { Check, NumberField, Select } from "../ui/fields";
import { Page } from "../ui/Page";
import { cardSheets, coverSheets, keySheets, Sheets } from "./Sheets";
import { BOXES, boxName, getKeys, getPack, getPacks, getPictures } from "./supplies";
import { useOwnList } from "./useOwnList";

type Source = `pack:${string}` | "pictures" | "own" | "room" | "none";

const MOST = { words: 1000, pictures: 140, keys: 48 };
const USUAL = { words: 54, pictures: 40, keys: 12 };

export function PrintPage() {
  const { value: packs, problem } = useFetched(getPacks, "");
  return (
    <Page class="print-page">
      {packs ? <Order packs={packs} /> : <p role="status">{problem ?? t("loading")}</p>}
    </Page>
  );
}

function Order({ packs }: { packs: PackView[] }) {
  const room = new URLSearchParams(location.hash.slice(1)).get("room");
  const local = packs.find((pack) => pack.id === language.value)?.id ?? "en";
  const [source, setSource] = useState<Source>(room ? "room" : `pack:${local}`);
  const [wanted, setWanted] = useState<number | null>(null);
  const [box, setBox] = useState<Box>("classic");
  const [keyCount, setKeyCount] = useState(USUAL.keys);
  const [covered, setCovered] = useState(true);
  const [shuffles, setShuffles] = useState(0);
  const own = useOwnList();
  const pack = packs.find(({ id }) => source === `pack:${id}`);

  const stock = useLatest(`${source} ${shuffles}`, async () => {
    if (source === "pictures") return getPictures(MOST.pictures);
    if (source === "room") return (await getOwnWords(encodeURIComponent(room ?? ""))).words;
    return pack ? getPack(pack.id) : [];
  });
  const keys = useLatest(`${box} ${shuffles}`, () => getKeys(box, MOST.keys));

  const all = source === "own" ? own.words : stock.value;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a shuffle needs no new words
  const deck = useMemo(() => shuffled(all ?? []), [all, shuffles]);
  const most = Math.min(deck.length, MOST.words);
  // A list of one's own is wanted whole.
  const usual = pack ? USUAL.words : source === "pictures" ? USUAL.pictures : most;
  const cards = deck.slice(0, Math.min(wanted ?? usual, most));
  const size = keys.value?.cards[0]?.[0]?.identities.length ?? 0;
  const sheets = [
    ...cardSheets(cards, pack?.language ?? language.value),
    ...keySheets(keys.value?.cards.slice(0, keyCount) ?? []),
    ...coverSheets((covered && keys.value?.covers) || {}),
  ];
  const problem = stock.problem ?? keys.problem;

  function chooseSource(next: Source) {
    setSource(next);
    setWanted(null);
    if (box !== "duet" && next !== "none") setBox(next === "pictures" ? "pictures" : "classic");
  }

  const sources: [Source, string][] = [
    ["pictures", t("key.pictures")],
    ["own", t("own.title")],
    ...packs.map(({ id, name }): [Source, string] => [`pack:${id}`, name]),
    ["none", t("print.none")],
  ];
  if (room) sources.unshift(["room", t("print.room")]);

  return (
    <>
      <div class="print-order stack">
        <h1>{t("print.title")}</h1>
        <p>{t("print.lead")}</p>
        <Select
          label={t("print.source")}
          value={source}
          options={sources}
          onChange={chooseSource}
        />
        {source === "own" && own.fields}
        {most > 0 && (
          <NumberField
            label={t("print.count")}
            value={cards.length}
            min={1}
            max={most}
            onChange={setWanted}
          />
        )}
        <Select
          label={t("print.game")}
          value={box}
          options={BOXES.map((each) => [each, boxName(each)])}
          onChange={setBox}
        />
        <NumberField
          label={t("print.keys")}
          value={keyCount}
          min={0}
          max={MOST.keys}
          onChange={setKeyCount}
        />
        {box === "duet" && <small>{t("print.fold")}</small>}
        <Check label={t("print.covers")} value={covered} onChange={setCovered} />
        {all && source !== "none" && keyCount > 0 && cards.length < size && (
          <p class="warning">{t("print.few", { size })}</p>
        )}
        {problem && (
          <p class="warning" role="alert">
            {problem}
          </p>
        )}
        <div class="row fill">
          <Button onPress={() => setShuffles(shuffles + 1)}>{t("print.shuffle")}</Button>
          <Button kind="main" disabled={!all || !keys.value || !sheets.length} onPress={printAll}>
            {t("print.print")}
          </Button>
        </div>
        <small role="status">{t("print.sheets", { number: sheets.length })}</small>
      </div>
      <Sheets sheets={sheets} />
    </>
  );
}

/** The answer to the present question, and never a late one to an earlier question. */
function useLatest<T>(question: string, get: () => Promise<T>): { value?: T; problem?: string } {
  const [answers, setAnswers] = useState<{ question?: string; value?: T; problem?: string }>({});
  useEffect(() => {
    let current = true;
    void get()
      .then(
        (value) => ({ value }),
        (error: unknown) => ({ problem: (error as Error).message }),
      )
      .then((answer) => current && setAnswers({ question, ...answer }));
    return () => void (current = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the question says all that `get` reads
  }, [question]);
  return answers.question === question ? answers : {};
}

const shuffled = (cards: string[]) =>
  cards
    .map((card) => ({ card, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ card }) => card);

/** A browser prints what it has, so a drawing still on its way would leave a gap. */
async function printAll() {
  const drawings = [...document.querySelectorAll("image")].map(({ href }) =>
    Object.assign(new Image(), { src: href.baseVal }).decode(),
  );
  await Promise.allSettled([document.fonts.ready, ...drawings]);
  print();
}
