import { t } from "../text";

/** Said wherever a link is meant for another device, and could not work there. */
export function OutOfReach({ address }: { address: string | null }) {
  // A page that came by any other name came through a proxy, which others can use too.
  const local = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(
    new URL(address ?? location.href).hostname,
  );
  return local ? <p class="warning">{t("invite.loopback", { flag: "--lan" })}</p> : null;
}
