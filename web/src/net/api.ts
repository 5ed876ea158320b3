import type {
  Campaign,
  GameReplay,
  GameSummary,
  ListPreview,
  OwnWords,
  PackView,
  Refused,
  Review,
  View,
} from "../protocol";
import { token } from "../state/identity";
import { t } from "../text";
import { refusalText } from "../text/refusals";

/** Its message is for the player to read. */
export class RequestFailed extends Error {
  constructor(
    message: string,
    public code?: Refused["code"],
  ) {
    super(message);
  }
}

export async function request<T>(method: string, path: string, body?: BodyInit): Promise<T> {
  const headers = path.startsWith("api/rooms/") ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(path, { method, headers, body }).catch(() => null);
  const answer: unknown = await response?.json().catch(() => null);
  if (response?.ok) return answer as T;
  if (isRefusal(answer)) throw new RequestFailed(refusalText(answer), answer.code);
  // A proxy may turn a large upload away before the server sees it.
  throw new RequestFailed(t(response?.status === 413 ? "refusal.too_large" : "net.unreachable"));
}

const isRefusal = (answer: unknown): answer is Refused =>
  typeof answer === "object" && answer !== null && "code" in answer;

const MOST_LIST_BYTES = 1024 * 1024;

/** What to take of a list, by number. What is left out, the server chooses. */
export type Reading = Partial<Record<"sheet" | "column" | "meaning", number[]>>;

export async function previewList(list: Blob | string, language: string, reading: Reading) {
  // A server that hangs up on a large upload would look like a lost connection.
  if (new Blob([list]).size > MOST_LIST_BYTES) throw new RequestFailed(t("refusal.too_large"));
  const query = new URLSearchParams({ language });
  if (typeof list === "string") query.append("pasted", "1");
  for (const [name, numbers] of Object.entries(reading)) {
    for (const number of numbers) query.append(name, String(number));
  }
  return request<ListPreview>("POST", `api/word-lists?${query.toString()}`, list);
}

export const getOwnWords = (code: string) => request<OwnWords>("GET", `api/rooms/${code}/words`);

export const putOwnWords = (code: string, words: OwnWords) =>
  request<unknown>("PUT", `api/rooms/${code}/words`, JSON.stringify(words));

export const getPacks = () => request<PackView[]>("GET", "api/packs");

export const getRoom = (code: string) => request<View>("GET", `api/rooms/${code}`);

export const getCampaign = () => request<Campaign>("GET", "api/missions");

export const getPastGames = (code: string) =>
  request<GameSummary[]>("GET", `api/rooms/${code}/games`);

export const exportPath = (id: string) => `api/games/${encodeURIComponent(id)}`;
export const getReplay = (id: string) => request<GameReplay>("GET", `${exportPath(id)}/replay`);
export const getReview = (id: string) => request<Review>("GET", `${exportPath(id)}/review`);
