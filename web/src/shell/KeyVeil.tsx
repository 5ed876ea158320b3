import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { useVisit } from "../room/context";

/** A deal that makes someone spymaster may be another's doing, and find their screen shared. */
export function KeyVeil({ children }: { children: ComponentChildren }) {
  const { room, you, me } = useVisit();
  const [lifted, lift] = useState<string | null>(null);
  const game = room.game?.id ?? null;
  const before = useRef({ game, seat: me?.seat, surprised: false });
  const { current } = before;
  const dealtAnew = current.game !== game;
  const surprised = dealtAnew
    ? current.game !== null && current.seat !== me?.seat
    : current.surprised;
  before.current = { game, seat: me?.seat, surprised };

  if (!surprised || !you?.key || lifted === game) return <>{children}</>;
  return (
    <Page class="door">
      <div class="door-pass stack">
        <h1>{t("you.are", { seat: me && t(`seat.${me.seat}`) })}</h1>
        <p>{t("next.rotate.you")}</p>
        <Button kind="main" onPress={() => lift(game)}>
          {t("key.show")}
        </Button>
      </div>
    </Page>
  );
}
