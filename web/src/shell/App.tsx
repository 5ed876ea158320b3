import type { ComponentType } from "preact";
import { Home } from "../home/Home";
import { pictureNames } from "../pictures/names";
import { PasswordQuestion } from "../room/newRoom";
import { currentRoute } from "../route";
import { useStore } from "../state/store";
import { language } from "../text";
import { Confirmation } from "../ui/Confirmation";
import { Toast } from "../ui/Toast";

type Page = ComponentType<{ id: string }>;

/** The page at this address. Only the front page comes with the first load. */
export async function fetchPage(): Promise<Page> {
  const [page] = currentRoute();
  switch (page) {
    case "r":
    case "watch":
    case "game":
    case "rules":
    case "key":
    case "print":
      return (await import("./play")).PAGES[page];
    default:
      return Home;
  }
}

export function App({ Page }: { Page: Page }) {
  // `t` and `cardName` are plain functions, so new text draws everything again from here.
  useStore(language);
  useStore(pictureNames);
  const [, id] = currentRoute();
  return (
    <>
      <Page id={id} />
      <Confirmation />
      <PasswordQuestion />
      <Toast />
    </>
  );
}
