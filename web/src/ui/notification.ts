import { link } from "../route";
import { prefer } from "../state/preferences";
import { t } from "../text";
import { toast } from "./Toast";

/** Over plain HTTP a browser has none, or has refused them already. */
export const mayAskToNotify = () =>
  "Notification" in window && Notification.permission !== "denied";

export async function askToNotify() {
  const granted = mayAskToNotify() && (await Notification.requestPermission()) === "granted";
  prefer({ notification: granted });
  toast(t(granted ? "alert.notification.on" : "alert.notification.refused"));
}

/** From this page alone: there is no push service, so a closed page hears nothing. */
export async function notify(title: string, body: string) {
  if (!("Notification" in window) || Notification.permission !== "granted") return;
  const options = { body, tag: location.pathname, icon: link("static/icon-192.png") };
  try {
    new Notification(title, options).onclick = () => window.focus();
  } catch {
    // Android shows only those that come from a service worker.
    const worker = await navigator.serviceWorker.register(link("static/notifier.js"));
    const show = () => void worker.showNotification(title, options);
    if (worker.active) show();
    else worker.installing?.addEventListener("statechange", () => worker.active && show());
  }
}
