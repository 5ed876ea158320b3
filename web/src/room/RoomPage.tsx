import { useEffect, useState } from "preact/hooks";
import { Connection } from "../net/connection";
import { takePass } from "../route";
import { takeErrand, type Errand } from "../state/errand";
import { savedName, saveLastRoom, token } from "../state/identity";
import { preferences } from "../state/preferences";
import { useStore } from "../state/store";
import { t } from "../text";
import { refusalText } from "../text/refusals";
import { toast } from "../ui/Toast";
import { NameForm, Knocking, TurnedAway } from "./Door";
import { Room } from "./Room";

export function RoomPage({ code }: { code: string }) {
  const [connection] = useState(() => new Connection());
  const { link, welcome, view, chat, refusal } = useStore(connection);

  const [preparing, setPreparing] = useState(true);

  useEffect(() => {
    const [errand, pass] = [takeErrand(), takePass()];
    connection.open({
      type: "hello",
      room: code,
      token,
      name: nameFor(errand, pass),
      pass_code: pass,
    });
    void runErrand(connection, errand).then(() => setPreparing(false));
    // A second QR code, opened in this tab, changes only the fragment.
    const reload = () => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, [connection, code]);

  useEffect(() => {
    if (welcome) saveLastRoom(link === "ended" ? null : welcome.room);
  }, [welcome, link]);

  const knock = (name: string | null) =>
    connection.open({ type: "hello", room: code, token, name });

  if (link === "ended") {
    const aboutName = ["name_needed", "blank_text", "text_too_long"].includes(refusal?.code ?? "");
    return aboutName && refusal ? (
      <NameForm refusal={refusal} onName={knock} />
    ) : (
      <TurnedAway refusal={refusal} onRetry={() => knock(null)} />
    );
  }
  if (!welcome || !view || preparing) return <Knocking lost={link === "lost"} refusal={refusal} />;
  return <Room {...{ connection, welcome, view, chat }} />;
}

/** Only someone who follows an invitation, or has never given a name, is asked for one. */
function nameFor(errand: Errand | null, pass: string | null): string | null {
  if (errand === "table") return t("name.table");
  if (errand === "host") return savedName();
  return errand || pass ? (savedName() ?? t("name.default")) : null;
}

async function runErrand(connection: Connection, errand: Errand | null) {
  if (!errand || errand === "host") return;
  const style = preferences.value.computerStyle;
  const seat = { type: "take_seat", seat: errand } as const;
  const deal = [
    { type: "fill_seats", style, name: t("name.computer") },
    { type: "start" },
  ] as const;
  for (const command of errand === "table" ? [seat] : [seat, ...deal]) {
    const answer = await connection.request(command);
    if (answer.type === "refused") {
      toast(refusalText(answer));
      return;
    }
  }
}
