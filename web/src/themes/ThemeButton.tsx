import { useState } from "preact/hooks";
import type { PackView } from "../protocol";
import { t } from "../text";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { themeOf, type Choice } from "./choice";
import { fetchPacks, useAllPacks } from "./useAllPacks";

const Themes = lazy(async () => (await import("./Themes")).Themes);

interface Props {
  value: Choice;
  known?: PackView[];
  sizes?: number[]; // of the boards that can be had
  disabled?: boolean;
  onChange: (choice: Choice) => unknown;
}

/** Names the theme, and opens the pictures to choose from. The packs are fetched only for those. */
export function ThemeButton({ value, known = [], sizes = [25, 20], disabled, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const themed = value.children ? [] : value.packs.filter((id) => id !== value.language);
  const packs = useAllPacks(known, themed);
  const name = value.children ? t("themes.children") : themeOf(value, packs)?.name;
  const none = t(value.cards === "pictures" ? "cards.pictures" : "themes.plain");
  return (
    <>
      <Button disabled={disabled} onPress={() => fetchPacks().then(() => setOpen(true))}>
        {t("themes")} <small dir="auto">{name ?? none}</small>
      </Button>
      {open && <Themes {...{ value, packs, sizes, onChange }} onClose={() => setOpen(false)} />}
    </>
  );
}
