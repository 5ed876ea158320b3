import "./styles/index.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followTheme } from "./state/preferences";
import { migrateRooms } from "./state/rooms";
import { followLanguage } from "./text";

migrateRooms();
followTheme();
void followLanguage().then(() => render(<App />, document.body));
