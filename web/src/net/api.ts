import type {
  FinishedGame,
  GameSummary,
  ListPreview,
  NewRoom,
  OwnWords,
  Refused,
  RoomMade,
} from "../protocol";
import { token } from "../state/identity";
import { t } from "../text";
import { refusalText } from "../text/refusals";

/** Its message is for the player to read. */
export class RequestFailed extends Error {}

async function request<T>(method: string, path: string, body?: BodyInit): Promise<T> {
  const headers = path.startsWith("api/rooms/") ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(path, { method, headers, body }).catch(() => null);
  const answer: unknown = await response?.json().catch(() => null);
  if (response?.ok) return answer as T;
  if (isRefusal(answer)) throw new RequestFailed(refusalText(answer));
  // A proxy may turn a large upload away before the server sees it.
  throw new RequestFailed(t(response?.status === 413 ? "refusal.too_large" : "net.unreachable"));
}

const isRefusal = (answer: unknown): answer is Refused =>
  typeof answer === "object" && answer !== null && "code" in answer;

export const makeRoom = (room: NewRoom) =>
  request<RoomMade>("POST", "api/rooms", JSON.stringify(room));

export function previewList(list: Blob | string, language: string) {
  const pasted = typeof list === "string" ? "&pasted=1" : "";
  return request<ListPreview>("POST", `api/word-lists?language=${language}${pasted}`, list);
}

export const getOwnWords = (code: string) => request<OwnWords>("GET", `api/rooms/${code}/words`);

export const putOwnWords = (code: string, words: OwnWords) =>
  request<unknown>("PUT", `api/rooms/${code}/words`, JSON.stringify(words));

export const getPastGames = (code: string) =>
  request<GameSummary[]>("GET", `api/rooms/${code}/games`);

export const exportPath = (id: string) => `api/games/${encodeURIComponent(id)}`;
export const getGame = (id: string) => request<FinishedGame>("GET", exportPath(id));
