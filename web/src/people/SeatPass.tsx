import type { Seat } from "../protocol";
import { useVisit } from "../room/context";
import { inPlay } from "../room/seats";
import { link, passPath } from "../route";
import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import { CopyLink } from "../ui/CopyLink";
import { Icon } from "../ui/Icon";
import { QrCode } from "../ui/QrCode";

/** On the shared screen: the code that hands a key to one phone, or the news that it has gone. */
export function SeatPass({ seat }: { seat: Seat }) {
  const { you, room, welcome, send } = useVisit();
  const pass = you?.passes?.[seat];

  async function revoke() {
    if (inPlay(room) && !(await confirmed(t("pass.revoke"), t("pass.revoke.sure")))) return;
    await send({ type: "revoke_seat", seat });
  }

  if (!pass) {
    return (
      <div class="row">
        <strong class="pass-taken">
          <Icon name="check" /> {t("pass.taken")}
        </strong>
        <Button kind="danger" onPress={revoke}>
          {t("pass.revoke")}
        </Button>
      </div>
    );
  }
  const address = link(passPath(welcome.room ?? "", pass), welcome.address);
  const blanks = { seat: t(`seat.${seat}`) };
  return (
    <div class="pass stack">
      <QrCode text={address} label={t("pass.qr", blanks)} />
      <small>{t("pass.scan")}</small>
      <CopyLink label={t("pass.link", blanks)} link={address} />
    </div>
  );
}
