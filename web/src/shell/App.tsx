import { Home } from "../home/Home";
import { pictureNames } from "../pictures/names";
import { ReplayPage } from "../replay/ReplayPage";
import { DisplayPage } from "./DisplayPage";
import { RoomPage } from "./RoomPage";
import { PasswordQuestion } from "../room/newRoom";
import { currentRoute } from "../route";
import { RulesPage } from "../rules/RulesPage";
import { onDemand } from "../state/onDemand";
import { useStore } from "../state/store";
import { language } from "../text";
import { Confirmation } from "../ui/Confirmation";
import { Toast } from "../ui/Toast";

const usePaper = onDemand(() => import("../paper/paper"));

export function App() {
  // `t` and `cardName` are plain functions, so new text draws everything again from here.
  useStore(language);
  useStore(pictureNames);
  return (
    <>
      <Page />
      <Confirmation />
      <PasswordQuestion />
      <Toast />
    </>
  );
}

function Page() {
  const [page, id] = currentRoute();
  switch (page) {
    case "r":
      return <RoomPage code={id} />;
    case "watch":
      return <DisplayPage display={id} />;
    case "game":
      return <ReplayPage id={id} />;
    case "rules":
      return <RulesPage />;
    case "key":
    case "print":
      return <PaperPage page={page} />;
    default:
      return <Home />;
  }
}

function PaperPage({ page }: { page: "key" | "print" }) {
  const paper = usePaper();
  return paper && (page === "key" ? <paper.KeyPage /> : <paper.PrintPage />);
}
