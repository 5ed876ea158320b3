import { useState } from "preact/hooks";
import { t } from "../text";
import { Form } from "../ui/fields";
import { useVisit } from "./context";

export function Rename(props: { label: string; name: string; onName: (name: string) => unknown }) {
  const [name, setName] = useState(props.name);
  return (
    <Form class="inline-form" onSubmit={() => props.onName(name)}>
      <label class="field">
        {props.label}
        <input
          required
          dir="auto"
          autocomplete="off"
          maxLength={useVisit().welcome.limits.name_length}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button class="button plain">{t("you.rename")}</button>
    </Form>
  );
}
