import { useState } from "preact/hooks";
import { Store, useStore } from "../state/store";
import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import { Form } from "../ui/fields";
import { asText, keepList, keptList, keptNames, saveAsFile, type Vocabulary } from "./kept";

const LONGEST_NAME = 40;

const changes = new Store(0); // to the lists that this browser keeps

export function YourLists({ onOpen }: { onOpen: (name: string, list: Vocabulary) => void }) {
  useStore(changes);
  const names = keptNames();
  if (!names.length) return null;

  function open(name: string) {
    const list = keptList(name);
    if (list) onOpen(name, list);
    else changes.set(changes.value + 1); // another tab has deleted it
  }

  async function forget(name: string) {
    if (!(await confirmed(t("lists.delete", { name }), t("lists.delete.sure")))) return;
    keepList(name, null);
    changes.set(changes.value + 1);
  }

  return (
    <fieldset>
      <legend>{t("lists")}</legend>
      <ul class="your-lists">
        {names.map((name) => (
          <li key={name}>
            <Button kind="quiet" icon="folder" onPress={() => open(name)}>
              <bdi>{name}</bdi>
            </Button>
            <Button
              kind="quiet"
              icon="close"
              label={t("lists.delete", { name })}
              onPress={() => forget(name)}
            />
          </li>
        ))}
      </ul>
    </fieldset>
  );
}

interface KeepProps {
  list: Vocabulary;
  name: string;
  onName: (name: string) => void;
  onEdit: (text: string) => void;
}

/** What can be done with the list at hand, apart from playing with it. */
export function KeepList({ list, name, onName, onEdit }: KeepProps) {
  const [tried, setTried] = useState<{ name: string; words: string[]; kept: boolean }>();
  const title = name.trim();

  async function keep() {
    const old = keptList(title);
    const replaces = old && asText(old) !== asText(list);
    const sure = t("lists.replace.sure", { name: title });
    if (replaces && !(await confirmed(t("lists.replace"), sure))) return;
    setTried({ name: title, words: list.words, kept: keepList(title, list) });
    changes.set(changes.value + 1);
  }

  return (
    <>
      <Form class="inline-form" onSubmit={keep}>
        <label class="field">
          {t("lists.name")}
          <input
            required
            pattern=".*\S.*"
            dir="auto"
            maxLength={LONGEST_NAME}
            value={name}
            onInput={(event) => onName(event.currentTarget.value)}
          />
        </label>
        <button class="button plain">{t("lists.keep")}</button>
      </Form>
      {tried?.name === title && tried.words === list.words && (
        <p class={tried.kept ? undefined : "warning"} role={tried.kept ? "status" : "alert"}>
          {tried.kept ? t("lists.kept", { name: title }) : t("lists.notKept")}
        </p>
      )}
      <div class="row fill">
        <Button kind="quiet" onPress={() => onEdit(asText(list))}>
          {t("own.edit")}
        </Button>
        <Button kind="quiet" icon="download" onPress={() => saveAsFile(title || "words", list)}>
          {t("lists.file")}
        </Button>
      </div>
    </>
  );
}
