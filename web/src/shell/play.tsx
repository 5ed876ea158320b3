import { ReplayPage } from "../replay/ReplayPage";
import { RulesPage } from "../rules/RulesPage";
import { onDemand } from "../state/onDemand";
import { DisplayPage } from "./DisplayPage";
import { RoomPage } from "./RoomPage";

const usePaper = onDemand(() => import("../paper/paper"));

function PaperPage({ page }: { page: "KeyPage" | "PrintPage" }) {
  const Page = usePaper()?.[page];
  return Page ? <Page /> : null;
}

/** All pages but the front page, by the first part of their address. */
export const PAGES = {
  r: ({ id }: { id: string }) => <RoomPage code={id} />,
  watch: ({ id }: { id: string }) => <DisplayPage display={id} />,
  game: ReplayPage,
  rules: RulesPage,
  key: () => <PaperPage page="KeyPage" />,
  print: () => <PaperPage page="PrintPage" />,
};
