import { link, roomPath } from "../route";
import { t } from "../text";
import { CopyLink } from "../ui/CopyLink";
import { OutOfReach } from "../ui/OutOfReach";
import { QrCode } from "../ui/QrCode";
import { Share } from "../ui/Share";
import { useVisit } from "./context";

export function Invite() {
  const { welcome, room, me } = useVisit();
  if (!welcome.room) return null;
  const invitation = link(roomPath(welcome.room), welcome.address);
  return (
    <>
      <div class="invite">
        <QrCode text={invitation} label={t("invite.qr")} />
        <div>
          <small>{t("invite.code")}</small>
          <p class="room-code" translate={false}>
            {welcome.room}
          </p>
          <small>{t("invite.hint")}</small>
        </div>
      </div>
      <CopyLink label={t("invite.link")} link={invitation} />
      {typeof navigator.share === "function" && (
        <Share
          text={t("door.invitation", { name: me?.name, mode: t(`mode.${room.settings.mode}`) })}
          url={invitation}
        >
          {t("invite.share")}
        </Share>
      )}
      <OutOfReach address={welcome.address} />
      {room.settings.room_locked && <p class="warning">{t("invite.locked")}</p>}
      <details>
        <summary>{t("invite.display")}</summary>
        <div class="stack">
          <small>{t("invite.display.hint")}</small>
          <CopyLink
            label={t("invite.display")}
            link={link(`watch/${welcome.display}`, welcome.address)}
          />
        </div>
      </details>
    </>
  );
}
