import "./styles/index.css";
import { render } from "preact";
import { migrateDays } from "./daily/attempts";
import { recoverMemory } from "./net/memory";
import { App, fetchPage } from "./shell/App";
import { followTheme } from "./state/preferences";
import { migrateRooms } from "./state/rooms";
import { followLanguage } from "./text";

migrateRooms();
migrateDays();
followTheme();
void Promise.all([fetchPage(), followLanguage(), recoverMemory()]).then(([Page]) =>
  render(<App Page={Page} />, document.body),
);
