import { useState } from "preact/hooks";
import { link, passPath } from "../route";
import { saveName } from "../state/identity";
import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import { CopyLink } from "../ui/CopyLink";
import { Form } from "../ui/fields";
import { OutOfReach } from "../ui/OutOfReach";
import { QrCode } from "../ui/QrCode";
import { useVisit } from "./context";

export function You() {
  const { room, me, you, welcome, send, open } = useVisit();
  const [name, setName] = useState(me?.name ?? "");
  // The link is as good as the seat, so it shows only when it has just been asked for.
  const [carrying, setCarrying] = useState(false);
  const carry =
    carrying && you?.carry && link(passPath(welcome.room ?? "", you.carry), welcome.address);
  const elsewhereToo = (you?.browsers ?? 1) > 1;

  async function rename() {
    if (!(await send({ type: "rename", name }))) return;
    saveName(name);
    open(null);
  }

  async function leave() {
    const seat = t(elsewhereToo ? "you.leave.everywhere" : "you.leave.sure");
    const record = me && room.tally.people[me.id];
    const consequence = record
      ? `${seat} ${t("you.leave.record", { wins: record.wins, games: record.games })}`
      : seat;
    if (await confirmed(t("you.leave"), consequence)) await send({ type: "leave" });
  }

  async function signOut() {
    if (await confirmed(t("you.signOut"), t("you.signOut.sure"))) await send({ type: "sign_out" });
  }

  return (
    <>
      <Form class="inline-form" onSubmit={rename}>
        <label class="field">
          {t("you.name")}
          <input
            required
            dir="auto"
            autocomplete="nickname"
            maxLength={welcome.limits.name_length}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button class="button plain">{t("you.rename")}</button>
      </Form>
      {carry ? (
        <>
          <p>{t("you.carry.hint")}</p>
          <QrCode text={carry} label={t("you.carry")} />
          <CopyLink label={t("you.carry")} link={carry} />
          <OutOfReach address={welcome.address} />
        </>
      ) : (
        <Button icon="swap" onPress={async () => setCarrying(await send({ type: "carry_seat" }))}>
          {t("you.carry")}
        </Button>
      )}
      {elsewhereToo && (
        <>
          {carrying && !carry && <p role="status">{t("you.carry.done")}</p>}
          <Button onPress={signOut}>{t("you.signOut")}</Button>
        </>
      )}
      <Button kind="danger" onPress={leave}>
        {t("you.leave")}
      </Button>
    </>
  );
}
