import { preferences } from "./preferences";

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
