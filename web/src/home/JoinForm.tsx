import { useState } from "preact/hooks";
import { link, plainCode, roomPath } from "../route";
import { t } from "../text";
import { Form } from "../ui/fields";
import { toast } from "../ui/Toast";

/** People paste whole invitations as well as codes. */
function codeIn(text: string) {
  const plain = text.normalize("NFKC");
  return plainCode(/\/r\/([\p{L}\p{M}\d-]+)/iu.exec(plain)?.[1] ?? plain);
}

export function JoinForm() {
  const [typed, setTyped] = useState("");

  function join() {
    const code = codeIn(typed);
    // A Home Screen app has no address bar, so this is its only way to open a personal link.
    const secret = /#(me|pass)=\w+/.exec(typed)?.[0] ?? "";
    if (code) location.assign(link(roomPath(code) + secret));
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
