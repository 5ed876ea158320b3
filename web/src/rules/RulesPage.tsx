import { t } from "../text";
import { Page } from "../ui/Page";
import { Rules } from "./Rules";

export function RulesPage() {
  return (
    <Page class="sheet stack">
      <h1>{t("panel.rules")}</h1>
      <Rules />
    </Page>
  );
}
