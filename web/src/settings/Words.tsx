import { useEffect, useState } from "preact/hooks";
import { languageOptions } from "../lists/languages";
import type { PackView } from "../protocol";
import { useVisit } from "../room/context";
import { inPlay } from "../room/seats";
import { hasDraft } from "../state/useDraft";
import { languageName, t } from "../text";
import { useAllPacks } from "../themes/useAllPacks";
import { Button } from "../ui/Button";
import { Check, Select } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { toast } from "../ui/Toast";
import { CardsChoice, SizeChoice } from "./Cards";
import { LanguageNote } from "./LanguageNote";
import { useSettings } from "./Setting";
import { ThemeChoice } from "./Theme";

const Editor = lazy(async () => (await import("../lists/OwnWordsEditor")).OwnWordsEditor);

const hasUnsavedWords = (room: string | null) => hasDraft(`words.${room ?? ""}`);

function OwnWordsEditor(props: { onClose: () => void }) {
  const { room } = useVisit().welcome;
  // Someone else's Start takes the lobby away, and the editor with it.
  useEffect(
    () => () => {
      if (hasUnsavedWords(room)) toast(t("own.kept"));
    },
    [room],
  );
  return <Editor {...props} />;
}

/** The plain packs, and the themes that the room has chosen. */
function usePacks(): PackView[] {
  const { room, welcome } = useVisit();
  const ids = room.settings.packs;
  return useAllPacks(welcome.packs, ids).filter(({ id, drawing }) => !drawing || ids.includes(id));
}

export function useWordsSummary(): string {
  const { settings } = useVisit().room;
  const own = Math.min(settings.own_per_board, settings.board_size);
  const packs = usePacks().filter(
    (pack) =>
      own < settings.board_size &&
      settings.cards !== "pictures" &&
      settings.packs.includes(pack.id),
  );
  return [
    ...(settings.children ? [t("themes.children")] : []),
    ...(settings.cards === "words" ? [] : [t(`cards.${settings.cards}`)]),
    ...packs.map((pack) => pack.name),
    ...(own && settings.cards !== "pictures" ? [t("words.ownOnBoard", { count: own })] : []),
    t("words.cluesIn", { language: languageName(settings.language) }),
  ].join(" · ");
}

export function Words() {
  const { welcome, room, can } = useVisit();
  const { settings, disabled, change } = useSettings();
  const [editing, setEditing] = useState(false);
  const offered = usePacks();
  const chosen = offered.filter((pack) => settings.packs.includes(pack.id));
  const [near, far] = [true, false].map((wanted) =>
    offered.filter(
      (pack) => (pack.language === settings.language || chosen.includes(pack)) === wanted,
    ),
  );
  const boxes = (packs: PackView[] = []) => (
    <div class="packs">
      {packs.map((pack) => (
        <Check
          key={pack.id}
          label={pack.name}
          hint={t("words.count", { count: pack.size })}
          value={chosen.includes(pack)}
          disabled={disabled}
          onChange={(on) => choosePacks(on ? [...chosen, pack] : chosen.filter((p) => p !== pack))}
        />
      ))}
    </div>
  );

  // The packs and the clues' language follow each other, rather than end up with nothing in common.
  function choosePacks(packs: PackView[]) {
    const stays = inPlay(room) || packs.some((pack) => pack.language === settings.language);
    const follows = stays ? undefined : packs[0]?.language;
    return change({ packs: packs.map((pack) => pack.id), language: follows ?? settings.language });
  }

  function chooseLanguage(code: string) {
    const stay = chosen.some((pack) => pack.language === code);
    const follows = !stay && welcome.packs.some((pack) => pack.id === code);
    return change({ language: code, packs: follows ? [code] : settings.packs });
  }

  return (
    <>
      {room.game && <CardsChoice /> /* the lobby has these further up */}
      {room.game && <ThemeChoice />}
      <SizeChoice />
      <Select
        label={t("words.language")}
        value={settings.language}
        options={languageOptions(welcome.packs, settings.language)}
        disabled={disabled || inPlay(room)}
        onChange={chooseLanguage}
      />
      <LanguageNote />
      <fieldset>
        <legend>{t("words.packs")}</legend>
        {boxes(near)}
        <details>
          <summary>{t("words.packs.others")}</summary>
          {boxes(far)}
        </details>
      </fieldset>
      {can("set_words") && (
        <Button icon="folder" onPress={() => setEditing(true)}>
          {t("own.title")} {room.own_words > 0 && `(${room.own_words})`}
          {!editing && hasUnsavedWords(welcome.room) && <small>{t("own.unsaved")}</small>}
        </Button>
      )}
      <a href={`print#room=${welcome.room ?? ""}`} target="_blank" rel="noopener">
        {t("words.print")}
      </a>
      {editing && <OwnWordsEditor onClose={() => setEditing(false)} />}
    </>
  );
}
