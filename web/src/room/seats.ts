import type { RoomView, Seat, Side } from "../protocol";
import { t } from "../text";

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

export const sitting = (room: RoomView, ...seats: Seat[]) =>
  room.people.filter((person) => seats.includes(person.seat));

export const hasTable = (room: RoomView) => sitting(room, "table").length > 0;

export const inPlay = (room: RoomView) => room.game !== null && room.game.outcome === null;

export const nameOf = (room: RoomView, id: number) =>
  room.people.find((person) => person.id === id)?.name ?? t("someone");
