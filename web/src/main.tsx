import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { followTheme } from "./state/theme";
import { followLanguage } from "./text";

followTheme();
void followLanguage().then(() => render(<App />, document.body));
