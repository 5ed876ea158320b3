import { ReplayPage } from "../replay/ReplayPage";
import { RulesPage } from "../rules/RulesPage";
import { lazy } from "../ui/lazy";
import { DisplayPage } from "./DisplayPage";
import { RoomPage } from "./RoomPage";

/** All pages but the front page, by the first part of their address. */
export const PAGES = {
  r: RoomPage,
  watch: DisplayPage,
  game: ReplayPage,
  rules: RulesPage,
  key: lazy(async () => (await import("../paper/paper")).KeyPage),
  print: lazy(async () => (await import("../paper/paper")).PrintPage),
};
