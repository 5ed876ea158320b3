import type { PersonView, RoomView, Seat, SeatView, Side } from "../protocol";
import { commas, listOf, t } from "../text";

export interface Viewpoint {
  room: RoomView;
  you: SeatView | null; // a display is nobody
  me: PersonView | undefined;
}

/** Whose colour a seat wears. */
export const SEAT_SIDE: Partial<Record<Seat, Side>> = {
  red_spymaster: "red",
  red_operative: "red",
  blue_spymaster: "blue",
  blue_operative: "blue",
  side_a: "a",
  side_b: "b",
};

export const KEY_SEAT: Record<Side, Seat> = {
  red: "red_spymaster",
  blue: "blue_spymaster",
  a: "side_a",
  b: "side_b",
};

export const holdsKey = (seat: Seat) => Object.values(KEY_SEAT).includes(seat);

export const sitting = (room: RoomView, ...seats: Seat[]) =>
  room.people.filter((person) => seats.includes(person.seat));

/** The protocol calls a shared screen's seat "table". */
export const isSharedScreen = (person?: PersonView) => person?.seat === "table";

export const hasSharedScreen = (room: RoomView) => room.people.some(isSharedScreen);

/** One person, and the computer. */
export const isSolo = ({ people }: RoomView) =>
  people.length > 1 && people.filter((person) => !person.computer).length === 1;

export const inPlay = (room: RoomView) => room.game !== null && room.game.outcome === null;

export const nameOf = (room: RoomView, id: number) =>
  room.people.find((person) => person.id === id)?.name ?? t("someone");

export function roleOf(seat: Seat) {
  if (seat.endsWith("spymaster")) return "spymaster";
  return seat.endsWith("operative") ? "operative" : "duet";
}

export const waitingForStart = (room: RoomView) =>
  t(hasSharedScreen(room) ? "start.byScreen" : "start.byPlayer");

/** The empty seats, each with whoever has it and is away. */
export function stillNeeded(room: RoomView): string {
  const seats = room.missing.map((seat) => {
    const away = commas(
      sitting(room, seat)
        .filter((it) => it.absent)
        .map(({ name }) => name),
    );
    return t(`seat.${seat}`) + (away && ` (${away}: ${t("person.away")})`);
  });
  return t("start.missing", { seats: listOf(seats) });
}
