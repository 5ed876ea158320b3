import { RequestFailed } from "../net/api";
import type { Box, KeyCards, PackView, Refused } from "../protocol";
import { t } from "../text";
import { refusalText } from "../text/refusals";

async function get<T>(path: string): Promise<T> {
  const response = await fetch(path).catch(() => null);
  const answer = (await response?.json().catch(() => null)) as T | Refused | null;
  if (!answer) throw new RequestFailed(t("net.unreachable"));
  if (!response?.ok) throw new RequestFailed(refusalText(answer as Refused));
  return answer as T;
}

export const BOXES: Box[] = ["classic", "pictures", "duet"];
export const boxName = (box: Box) => t(box === "pictures" ? "key.pictures" : `mode.${box}`);

export const getKeys = (box: Box, count: number) =>
  get<KeyCards>(`api/keys?game=${box}&count=${count}`);

export const getPictures = (count: number) => get<string[]>(`api/pictures?count=${count}`);

export const getPacks = () => get<PackView[]>("api/packs");

export const getPack = (id: string) => get<string[]>(`api/packs/${encodeURIComponent(id)}`);
