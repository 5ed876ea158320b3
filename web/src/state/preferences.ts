import type { Settings, Style } from "../protocol";
import { recall, remember } from "./storage";
import { Store } from "./store";

export type Difficulty = "easy" | "medium" | "hard";

export interface Preferences {
  language: string | null; // null follows the browser
  theme: "system" | "light" | "dark";
  sound: boolean;
  vibration: boolean;
  title: boolean;
  notification: boolean;
  computerStyle: Style;
  difficulty: Difficulty; // of a solo game
  solo: Partial<Record<string, Partial<Settings>>>; // its cards and theme, by the player's language
}

const stored = () => recall("preferences") as Partial<Preferences> | null;

export const preferences = new Store<Preferences>({
  language: null,
  theme: "system",
  sound: true,
  vibration: true,
  title: true,
  notification: false,
  computerStyle: "normal",
  difficulty: "medium",
  solo: {},
  ...stored(),
});

export function prefer(changes: Partial<Preferences>) {
  // Another tab may have changed some since this one read them.
  preferences.set({ ...preferences.value, ...stored(), ...changes });
  remember("preferences", preferences.value);
}

export function followTheme() {
  const night = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { theme } = preferences.value;
    const system = night.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme === "system" ? system : theme;
  };
  night.addEventListener("change", apply);
  preferences.subscribe(apply);
  apply();
}
