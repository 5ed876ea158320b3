import { useState } from "preact/hooks";
import { link, roomPath } from "../route";
import { t } from "../text";
import { Form } from "../ui/fields";
import { toast } from "../ui/Toast";

/** People paste whole invitations as well as codes. */
const codeIn = (text: string) =>
  (/\/r\/([\w-]+)/.exec(text)?.[1] ?? text).replace(/[^a-z0-9]+/gi, "-").replace(/^-|-$/g, "");

export function JoinForm() {
  const [typed, setTyped] = useState("");

  function join() {
    const code = codeIn(typed);
    if (code) location.assign(link(roomPath(code)));
    else toast(t("refusal.no_such_room"));
  }

  return (
    <>
      <p>{t("home.join.hint")}</p>
      <Form class="inline-form" onSubmit={join}>
        <input
          class="typed"
          required
          aria-label={t("invite.code")}
          placeholder={t("invite.code")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button plain">{t("door.join")}</button>
      </Form>
    </>
  );
}
