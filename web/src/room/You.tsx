import { useState } from "preact/hooks";
import { link, passPath, personalPath } from "../route";
import { randomId, saveName } from "../state/identity";
import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed, SureButton } from "../ui/Confirmation";
import { CopyLink } from "../ui/CopyLink";
import { OutOfReach } from "../ui/OutOfReach";
import { QrCode } from "../ui/QrCode";
import { useVisit } from "./context";
import { Rename } from "./Rename";

export function You() {
  const { room, me, you, welcome, can, send, open } = useVisit();
  // The link is as good as the seat, so it shows only when it has just been asked for.
  const [carrying, setCarrying] = useState(false);
  const carry =
    carrying && you?.carry && link(passPath(welcome.room ?? "", you.carry), welcome.address);
  const elsewhereToo = (you?.browsers ?? 1) > 1;

  async function rename(name: string) {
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

  return (
    <>
      <Rename label={t("you.name")} name={me?.name ?? ""} onName={rename} />
      <PersonalLink />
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
          <SureButton
            action={t("you.signOut")}
            consequence={t("you.signOut.sure")}
            onPress={() => send({ type: "sign_out" })}
          />
        </>
      )}
      {can("leave") && (
        <Button kind="danger" onPress={leave}>
          {t("you.leave")}
        </Button>
      )}
    </>
  );
}

/** The server keeps only a hash of its secret, so it can be shown just once. */
function PersonalLink() {
  const { you, welcome, send } = useVisit();
  const [secret, setSecret] = useState<string | null>(null);

  async function make() {
    if (you?.has_link && !(await confirmed(t("you.link"), t("you.link.again")))) return;
    const fresh = randomId(16);
    if (await send({ type: "keep_seat", link: fresh })) setSecret(fresh);
  }

  return secret ? (
    <>
      <p>{t("you.link.hint")}</p>
      <CopyLink
        label={t("you.link")}
        link={link(personalPath(welcome.room ?? "", secret), welcome.address)}
      />
    </>
  ) : (
    <Button icon="link" onPress={make}>
      {t("you.link")}
    </Button>
  );
}
