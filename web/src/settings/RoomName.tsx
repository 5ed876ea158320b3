import { useState } from "preact/hooks";
import { useVisit } from "../room/context";
import { t } from "../text";
import { Form } from "../ui/fields";
import { useSettings } from "./Setting";

const MOST_LETTERS = 40;

export function RoomName() {
  const { can } = useVisit();
  const { settings, change } = useSettings();
  const [name, setName] = useState(settings.name);
  if (!can("rename") && !can("say")) return <small>{t("refusal.keep_quiet")}</small>;
  return (
    <Form class="inline-form" onSubmit={() => change({ name })}>
      <label class="field">
        {t("setting.name")}
        <input
          dir="auto"
          maxLength={MOST_LETTERS}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button class="button plain">{t("setting.name.save")}</button>
    </Form>
  );
}
