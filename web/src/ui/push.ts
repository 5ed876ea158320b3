import { request } from "../net/api";
import type { PushKey } from "../protocol";
import { link } from "../route";
import { prefer } from "../state/preferences";
import { t } from "../text";
import { toast } from "./Toast";

const WORKER = "static/notifier.js";

/** What would have to change for this browser to get a push. */
function obstacle() {
  if (!isSecureContext) return "push.needsHttps";
  if (!("PushManager" in window && "Notification" in window)) {
    // Only an iPhone's or iPad's browser has this, and it is false in a tab.
    return "standalone" in navigator ? "push.needsHomeScreen" : "push.needsBrowser";
  }
  return Notification.permission === "denied" ? "push.needsPermission" : null;
}

export async function turnPushOn() {
  // Safari asks only within the tap, so nothing may be awaited before.
  if (!obstacle()) await Notification.requestPermission();
  const problem =
    obstacle() ?? (Notification.permission === "granted" ? null : "push.needsPermission");
  const outcome =
    problem ??
    (await subscribe().then(
      (subscription) => (subscription ? "push.on" : "refusal.push_refused"),
      () => "push.needsBrowser" as const,
    ));
  prefer({ notification: outcome === "push.on" });
  toast(t(outcome));
}

/** Its service then tells the server that it is gone, for every room. */
export async function turnPushOff() {
  prefer({ notification: false });
  if (obstacle()) return;
  const worker = await navigator.serviceWorker.getRegistration(link(WORKER));
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
}

export async function pushFor(room: string) {
  const subscription = !obstacle() && Notification.permission === "granted" && (await subscribe());
  if (subscription) await request("PUT", `api/rooms/${room}/push`, JSON.stringify(subscription));
}

async function subscribe(): Promise<PushSubscription | null> {
  const { key } = await request<PushKey>("GET", "api/push");
  if (!key) return null;
  const words = new URLSearchParams({ turn: t("yourTurn"), over: t("push.over") });
  const worker = await navigator.serviceWorker.register(link(`${WORKER}?${words.toString()}`));
  const starting = worker.active ? null : (worker.installing ?? worker.waiting);
  while (starting && !worker.active && starting.state !== "redundant") {
    await new Promise((next) => starting.addEventListener("statechange", next, { once: true }));
  }
  const { pushManager } = worker;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return pushManager.subscribe(options).catch(async (error: unknown) => {
    if ((error as Error).name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe(); // it was for another server's key
    return pushManager.subscribe(options);
  });
}
