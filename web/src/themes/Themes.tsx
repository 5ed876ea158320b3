import "./themes.css";
import { useState } from "preact/hooks";
import type { PackView } from "../protocol";
import { languageName, t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/fields";
import { themeOf, type Choice } from "./choice";

interface Props {
  value: Choice;
  packs: PackView[];
  sizes: number[];
  onChange: (choice: Choice) => unknown;
  onClose: () => void;
}

export function Themes({ value, packs, sizes, onChange, onClose }: Props) {
  const current = value.children ? undefined : themeOf(value, packs);
  const [seasons, setSeasons] = useState(current !== undefined && value.packs.length > 1);
  const has = (id: string) => packs.some((pack) => pack.id === id);
  const themesIn = (code: string) => packs.filter((pack) => pack.drawing && pack.language === code);
  const spoken = themesIn(value.language).length ? value.language : "en";
  const plainPack = (code: string) => (has(code) ? code : "en");
  const easy = `${value.language}-easy`;
  const [largest, smallest] = [sizes[0], sizes.at(-1)] as Choice["board_size"][];

  function withWords(ids: string[], language: string): Choice {
    const board = value.children || value.cards === "pictures" ? largest : value.board_size;
    const cards = value.cards === "mixed" ? "mixed" : "words";
    return { packs: ids, language, children: false, cards, board_size: board ?? 25 };
  }

  const themed = ({ id, language }: PackView, mixed: boolean) =>
    withWords(mixed && has(language) ? [language, id] : [id], language);
  const plain = withWords([plainPack(value.language)], value.language);
  const forChildren: Choice = {
    ...plain,
    ...(has(easy) ? { packs: [easy], cards: "words" } : { cards: "pictures" }),
    children: true,
    board_size: smallest ?? 25,
  };

  const choose = (choice: Choice) => () => {
    onClose();
    onChange(choice);
  };

  function season(on: boolean) {
    setSeasons(on);
    if (current) onChange(themed(current, on));
  }

  return (
    <Dialog title={t("themes")} size="medium" onClose={onClose}>
      <div class="themes">
        <Tile
          drawing="game-die"
          name={t("themes.plain")}
          chosen={!current && !value.children}
          onChoose={choose(plain)}
        />
        <Tile
          drawing="teddy-bear"
          name={t("themes.children")}
          note={t(has(easy) ? "themes.children.words" : "themes.children.pictures")}
          chosen={value.children}
          onChoose={choose(forChildren)}
        />
      </div>
      <Check label={t("themes.season")} value={seasons} onChange={season} />
      {spoken !== value.language && <p>{t("words.cluesIn", { language: languageName(spoken) })}</p>}
      <div class="themes" lang={spoken} translate={false}>
        {themesIn(spoken).map((theme) => (
          <Tile
            key={theme.id}
            drawing={theme.drawing ?? ""}
            name={theme.name}
            note={theme.samples?.join(" · ")}
            chosen={theme === current}
            onChoose={choose(themed(theme, seasons))}
          />
        ))}
      </div>
    </Dialog>
  );
}

interface TileProps {
  drawing: string;
  name: string;
  note?: string;
  chosen: boolean;
  onChoose: () => void;
}

const Tile = ({ drawing, name, note, chosen, onChoose }: TileProps) => (
  <button type="button" aria-pressed={chosen} onClick={onChoose}>
    <img src={`static/pictures/${drawing}.svg`} alt="" />
    <strong dir="auto">{name}</strong> <small dir="auto">{note}</small>
  </button>
);
