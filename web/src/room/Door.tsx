import { useEffect, useRef, useState } from "preact/hooks";
import type { Refused } from "../protocol";
import { savedName, saveName } from "../state/identity";
import { isTextKey, t } from "../text";
import { refusalText } from "../text/refusals";
import { Button } from "../ui/Button";
import { Portrait } from "../ui/Emblem";
import { Form } from "../ui/fields";
import { Page } from "../ui/Page";

const FOR_GOOD: Refused["code"][] = ["no_such_room", "room_deleted", "removed"];

export function NameForm({
  refusal,
  onName,
}: {
  refusal: Refused;
  onName: (name: string) => void;
}) {
  const [name, setName] = useState(savedName() ?? "");
  const [invitation] = useState(() => invitationIn(refusal));
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  function join() {
    saveName(name);
    onName(name);
  }

  return (
    <Page class="door">
      <Form class="door-pass stack" onSubmit={join}>
        <Portrait of="red" />
        <h1>{t("door.title")}</h1>
        {invitation && <p>{invitation}</p>}
        <label class="field">
          {t("you.name")}
          <input
            ref={field}
            class="typed"
            required
            dir="auto"
            autocomplete="nickname"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {refusal.code !== "name_needed" && (
          <p class="warning" role="alert">
            {refusalText(refusal)}
          </p>
        )}
        <button class="button main">{t("door.join")}</button>
        <small>{t("door.hint")}</small>
      </Form>
    </Page>
  );
}

function invitationIn({ params: { host, mode, room } }: Refused): string | null {
  const game = `mode.${String(mode)}`;
  if (!host || !isTextKey(game)) return null;
  const blanks = { name: String(host), mode: t(game), room: String(room) };
  return t(room ? "door.invitation.named" : "door.invitation", blanks);
}

export function TurnedAway({ refusal, onRetry }: { refusal?: Refused; onRetry: () => void }) {
  const gone = refusal?.code === "left" || refusal?.code === "room_deleted";
  return (
    <Page class="door">
      <div class="door-pass stack">
        <h1 class="stamp">{t(gone ? "door.gone" : "door.closed")}</h1>
        <p role="alert">{refusal ? refusalText(refusal) : t("net.unreachable")}</p>
        {!(refusal && FOR_GOOD.includes(refusal.code)) && (
          <Button kind="main" onPress={onRetry}>
            {t("door.retry")}
          </Button>
        )}
        <a class="button plain" href="./">
          {t("door.home")}
        </a>
      </div>
    </Page>
  );
}

export function Knocking({ lost, refusal }: { lost: boolean; refusal?: Refused }) {
  return (
    <Page class="door">
      <div class="door-waiting stack" aria-live="polite">
        <h1>{t(refusal ? "door.wait" : lost ? "net.lost" : "net.opening")}</h1>
        {refusal && (
          <>
            <p>{refusalText(refusal)}</p>
            <small>{t("net.retrying")}</small>
          </>
        )}
      </div>
    </Page>
  );
}
