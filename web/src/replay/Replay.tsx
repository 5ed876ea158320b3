import { onDemand } from "../state/onDemand";
import { t } from "../text";

const useSteps = onDemand(() => import("./ReplaySteps"));

export function Replay(props: { id: string; address: string | null }) {
  const part = useSteps();
  return part ? <part.ReplaySteps {...props} /> : <p role="status">{t("loading")}</p>;
}
