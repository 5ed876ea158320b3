import "./styles/index.css";
import { render } from "preact";
import { migrateDays } from "./daily/attempts";
import { recoverMemory } from "./net/memory";
import { App, fetchPage } from "./shell/App";
import { noticeNewcomer } from "./state/learning";
import { followTheme } from "./state/preferences";
import { migrateRooms } from "./state/rooms";
import { followLanguage } from "./text";

migrateRooms();
migrateDays();
followTheme();
void Promise.all([fetchPage(), followLanguage(), recoverMemory()]).then(([Page]) => {
  noticeNewcomer();
  render(<App Page={Page} />, document.body);
});
