import { Home } from "./home/Home";
import { pictureNames } from "./pictures/names";
import { ReplayPage } from "./replay/ReplayPage";
import { DisplayPage } from "./room/DisplayPage";
import { RoomPage } from "./room/RoomPage";
import { currentRoute } from "./route";
import { RulesPage } from "./rules/RulesPage";
import { useStore } from "./state/store";
import { language } from "./text";
import { Confirmation } from "./ui/Confirmation";
import { Toast } from "./ui/Toast";

export function App() {
  // `t` and `cardName` are plain functions, so new text draws everything again from here.
  useStore(language);
  useStore(pictureNames);
  return (
    <>
      <Page />
      <Confirmation />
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
    default:
      return <Home />;
  }
}
