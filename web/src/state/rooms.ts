import type { RoomView } from "../protocol";
import { recall, remember } from "./storage";

/** What this browser keeps about a room that it has been in. */
export interface KnownRoom {
  code: string;
  kind: "company" | "solo" | "campaign";
  game?: string; // the one last looked at
  seen?: number; // entries of its log
  ended?: string; // the last game whose end was seen or told
  read?: number; // the time of the latest chat line that was in sight
}

// Solo games come and go, and must not push out the weekly group.
const MOST = { company: 60, solo: 2, campaign: 5 };

/** The latest first. */
export const knownRooms = () => (recall("rooms") ?? []) as KnownRoom[];

export const knownRoom = (code: string | null) => knownRooms().find((room) => room.code === code);

export function noteRoom(code: string, changes: Partial<KnownRoom>) {
  const known = knownRoom(code);
  const noted: KnownRoom = { kind: "company", ...known, ...changes, code };
  // It keeps its missions, whoever joins it and whatever else is played there.
  if (known?.kind === "campaign") noted.kind = known.kind;
  const others = knownRooms().filter((room) => room.code !== code);
  const surplus = others.filter(({ kind }) => kind === noted.kind).slice(MOST[noted.kind] - 1);
  remember("rooms", [noted, ...others.filter((room) => !surplus.includes(room))]);
}

export function forgetRoom(code: string) {
  remember(
    "rooms",
    knownRooms().filter((room) => room.code !== code),
  );
}

export function kindOf({ people, campaign, settings, own_words }: RoomView): KnownRoom["kind"] {
  const persons = people.filter((person) => !person.computer).length;
  if (persons > 1) return "company";
  if (campaign?.won.length) return "campaign";
  if (persons === people.length) return "company";
  if (settings.mission) return "campaign";
  return settings.name || own_words ? "company" : "solo"; // work has gone into it
}

/** The first release kept one room's code, under a key of its own. */
export function migrateRooms() {
  const code = recall("room");
  if (typeof code !== "string") return;
  if (!recall("rooms")) noteRoom(code, {});
  remember("room", null);
}
