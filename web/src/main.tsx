import "./styles/index.css";
import { render } from "preact";
import { recoverMemory } from "./net/memory";
import { App } from "./shell/App";
import { followTheme } from "./state/preferences";
import { migrateRooms } from "./state/rooms";
import { followLanguage } from "./text";

migrateRooms();
followTheme();
void Promise.all([followLanguage(), recoverMemory()]).then(() => render(<App />, document.body));
