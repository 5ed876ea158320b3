import { request } from "../net/api";
import type { Box, KeyCards } from "../protocol";
import { t } from "../text";

const get = <T>(path: string) => request<T>("GET", path);

export const BOXES: Box[] = ["classic", "pictures", "duet"];
export const boxName = (box: Box) => t(box === "pictures" ? "cards.pictures" : `mode.${box}`);

export const getKeys = (box: Box, count: number) =>
  get<KeyCards>(`api/keys?game=${box}&count=${count}`);

export const getPictures = (count: number) => get<string[]>(`api/pictures?count=${count}`);

export const getPack = (id: string) => get<string[]>(`api/packs/${encodeURIComponent(id)}`);
