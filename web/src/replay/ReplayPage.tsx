import { t } from "../text";
import { Page } from "../ui/Page";
import { Replay } from "./Replay";

export function ReplayPage({ id }: { id: string }) {
  return (
    <Page class="sheet wide stack">
      <h1>{t("panel.replay")}</h1>
      <Replay id={id} address={null} />
    </Page>
  );
}
