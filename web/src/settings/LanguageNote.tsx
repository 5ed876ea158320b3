import { useLanguages } from "../net/languages";
import { useVisit } from "../room/context";
import { languageName, t } from "../text";

export function LanguageNote() {
  const { language } = useVisit().room.settings;
  const languages = useLanguages();
  const has = languages?.[language];
  return (
    <small>
      {languages &&
        [
          t("language.clues", { language: languageName(language) }),
          t(`language.referee.${has?.referee ?? "plain"}`),
          t(has?.computer ? "language.computer" : "language.noComputer"),
        ].join(" ")}
    </small>
  );
}
