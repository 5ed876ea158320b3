import { useMemo, useState } from "preact/hooks";
import { fetchPatterns } from "../board/lettering";
import { languageOptions } from "../lists/languages";
import { getOwnWords, getPacks, getRoom } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Box, PackView } from "../protocol";
import { hasDraft } from "../state/useDraft";
import { ANOTHER_LANGUAGE, homeLanguage, t } from "../text";
import { plainChoice, type Choice } from "../themes/choice";
import { ThemeButton } from "../themes/ThemeButton";
import { Button } from "../ui/Button";
import { Check, NumberField, Select } from "../ui/fields";
import { Page } from "../ui/Page";
import { cardSheets, coverSheets, keySheets, Sheets } from "./Sheets";
import { BOXES, boxName, getKeys, getPack, getPictures } from "./supplies";
import { useOwnList } from "./useOwnList";

type Source = `pack:${string}` | "pictures" | "own" | "room" | "none";

interface Stock {
  cards: string[];
  mixer?: string[];
  language?: string;
}

const MOST = { words: 1000, pictures: 140, keys: 48 };
const USUAL = { words: 54, pictures: 40, keys: 12 };

export function PrintPage() {
  const { value: packs, problem } = useFetched(getPacks);
  return (
    <Page class="print-page">
      {packs ? <Order packs={packs} /> : <p role="status">{problem ?? t("loading")}</p>}
    </Page>
  );
}

function Order({ packs }: { packs: PackView[] }) {
  const room = new URLSearchParams(location.hash.slice(1)).get("room");
  const local = packs.find((pack) => pack.id === homeLanguage())?.id ?? "en";
  const [source, setSource] = useState<Source>(
    room ? "room" : hasDraft("print") ? "own" : `pack:${local}`,
  );
  const [wanted, setWanted] = useState<number | null>(null);
  const [box, setBox] = useState<Box>("classic");
  const [keyCount, setKeyCount] = useState(USUAL.keys);
  const [covered, setCovered] = useState(true);
  const [shuffles, setShuffles] = useState(0);
  const [chosenLanguage, setLanguage] = useState<string | null>(null);
  const [theme, setTheme] = useState<Choice | null>(null);
  const own = useOwnList(chosenLanguage ?? homeLanguage());
  const pack = packs.find(({ id }) => source === `pack:${id}`);

  const plain = theme && theme.packs.length > 1 ? theme.packs[0] : undefined; // which it seasons

  async function getStock(): Promise<Stock> {
    if (source === "pictures") return { cards: await getPictures(MOST.pictures) };
    if (source === "room") return roomsWords(encodeURIComponent(room ?? ""));
    const [cards = [], mixer] = await Promise.all([
      pack && getPack(pack.id),
      plain ? getPack(plain) : undefined,
    ]);
    return { cards, mixer, language: pack?.language };
  }
  const stock = useFetched(getStock, `${source} ${plain ?? ""} ${shuffles}`);
  const keys = useFetched(() => getKeys(box, MOST.keys), `${box} ${shuffles}`);

  const all = source === "own" ? own.words : stock.value?.cards;
  const ours = source === "own" || source === "room";
  const presumed = stock.value?.language ?? homeLanguage();
  const wordsLanguage = ours ? (chosenLanguage ?? languageOf(all ?? [], presumed)) : presumed;
  const mixer = stock.value?.mixer;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a shuffle needs no new words
  const deck = useMemo(() => seasoned(shuffled(all ?? []), mixer), [all, mixer, shuffles]);
  const most = Math.min(deck.length, MOST.words);
  // A list of one's own is wanted whole.
  const usual = pack ? USUAL.words : source === "pictures" ? USUAL.pictures : most;
  const cards = deck.slice(0, Math.min(wanted ?? usual, most));
  const size = keys.value?.cards[0]?.[0]?.identities.length ?? 0;
  const sheets = [
    ...cardSheets(cards, wordsLanguage),
    ...keySheets(keys.value?.cards.slice(0, keyCount) ?? []),
    ...coverSheets((covered && keys.value?.covers) || {}),
  ];
  const problem = stock.problem ?? keys.problem;
  const ready = all && keys.value && (sheets.length > 0 || (source === "own" && own.unread));

  async function printLatest() {
    if (source !== "own" || (await own.catchUp())) await printAll();
  }

  function chooseSource(next: Source) {
    setSource(next);
    setTheme(null);
    setWanted(null);
    if (box !== "duet" && next !== "none") setBox(next === "pictures" ? "pictures" : "classic");
  }

  function chooseTheme(choice: Choice) {
    chooseSource(choice.cards === "pictures" ? "pictures" : `pack:${choice.packs.at(-1) ?? ""}`);
    setTheme(choice);
    if (choice.children && box !== "duet") setBox("pictures"); // its keys have 20 cards
  }

  const sources: [Source, string][] = [
    ["pictures", t("cards.pictures")],
    ["own", t("own.title")],
    ...packs
      .filter((it) => !it.drawing || it === pack)
      .map(({ id, name }): [Source, string] => [`pack:${id}`, name]),
    ["none", t("print.none")],
  ];
  if (room) sources.unshift(["room", t("print.room")]);

  return (
    <>
      <div class="print-order stack">
        <h1>{t("print.title")}</h1>
        <p>{t("print.lead")}</p>
        <Select
          label={t("setting.cards")}
          value={source}
          options={sources}
          onChange={chooseSource}
        />
        <ThemeButton value={theme ?? plainChoice(pack?.language ?? local)} onChange={chooseTheme} />
        {source === "own" && own.fields}
        {ours && (
          <Select
            label={t("print.language")}
            value={wordsLanguage}
            options={languageOptions(packs, wordsLanguage)}
            onChange={setLanguage}
          />
        )}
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
          <Button kind="main" disabled={!ready} onPress={printLatest}>
            {t("print.print")}
          </Button>
        </div>
        <small role="status">{t("print.sheets", { number: sheets.length })}</small>
      </div>
      <Sheets sheets={sheets} />
    </>
  );
}

const shuffled = (cards: string[]) =>
  cards
    .map((card) => ({ card, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ card }) => card);

/** Every third card is the theme's, as in a room. */
function seasoned(themed: string[], mixer?: string[]): string[] {
  if (!mixer) return themed;
  const plain = shuffled(mixer.filter((word) => !themed.includes(word)));
  return themed.flatMap((word) => [word, ...plain.splice(0, 2)]);
}

async function roomsWords(code: string): Promise<Stock> {
  const [{ words }, { room }] = await Promise.all([getOwnWords(code), getRoom(code)]);
  return { cards: words, language: room.settings.language };
}

/** Capitals and breaks follow it. The letters may show that it is not the one presumed. */
function languageOf(words: string[], presumed: string): string {
  const letters = words.join("");
  if (/[ıİğĞ]/.test(letters) || (/[şŞ]/.test(letters) && presumed !== "ro")) return "tr";
  return presumed === "en" && /[^\P{L}A-Za-z]/u.test(letters) ? ANOTHER_LANGUAGE : presumed;
}

const drawn = () => new Promise((done) => setTimeout(done));

/** A browser prints what it has, so a drawing still on its way would leave a gap. */
async function printAll() {
  await drawn();
  const words = document.querySelector<HTMLElement>(".paper-word");
  if (words) await fetchPatterns(words.lang);
  const drawings = [...document.querySelectorAll("image")].map(({ href }) =>
    Object.assign(new Image(), { src: href.baseVal }).decode(),
  );
  await Promise.allSettled([document.fonts.ready, ...drawings]);
  await drawn();
  print();
}
