import "./key-page.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Box, Identity } from "../protocol";
import { useWakefulScreen } from "../ui/useWakefulScreen";
import { link } from "../route";
import { useStore } from "../state/store";
import { t } from "../text";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Confirmation";
import { CopyLink } from "../ui/CopyLink";
import { Dialog } from "../ui/Dialog";
import { Emblem } from "../ui/Emblem";
import { OutOfReach } from "../ui/OutOfReach";
import { Page } from "../ui/Page";
import { QrCode } from "../ui/QrCode";
import { toast } from "../ui/Toast";
import { amend, catchUp, held, hold, pack, unpack, type Held } from "./held";
import { Hourglass } from "./Hourglass";
import { caption, inDuet, KeyGrid } from "./KeyGrid";
import { BOXES, boxName, getKeys } from "./supplies";

/** The key leaves the address, so that a reload cannot bring it back over a newer one. */
async function takeLink() {
  const { hash, href, pathname } = location;
  if (!hash) return;
  history.replaceState(null, "", pathname);
  const face = unpack(hash.slice(1));
  const key = catchUp();
  if (!face) toast(t("key.badLink"));
  if (!face || (key && pack(key.face) === pack(face))) return;
  if (!key || (await confirmed(t("key.replace"), t("key.new.loses")))) {
    hold(face, inDuet(face.side) ? null : href);
  }
}

async function deal(box: Box) {
  if (catchUp() && !(await confirmed(t("key.new"), t("key.new.loses")))) return;
  const { cards, address } = await getKeys(box, 1);
  const [ours, theirs] = cards[0] ?? [];
  if (ours) hold(ours, link(`key#${pack(theirs ?? ours)}`, address));
}

export function KeyPage() {
  const key = useStore(held);
  useWakefulScreen(key !== null);
  useLayoutEffect(() => {
    const left = new AbortController();
    void takeLink();
    addEventListener("hashchange", () => void takeLink(), left);
    addEventListener("storage", catchUp, left);
    document.addEventListener("visibilitychange", catchUp, left);
    return () => left.abort();
  }, []);
  return (
    <Page class={key ? "key-page" : "sheet stack"}>
      <h1 class={key ? "unseen" : undefined}>{t("key.title")}</h1>
      {key ? <Key {...key} /> : <p>{t("key.lead")}</p>}
      <fieldset>
        <legend>{t("key.new")}</legend>
        <div class="row fill">
          {BOXES.map((box) => (
            <Button key={box} kind={key ? "plain" : "main"} onPress={() => deal(box)}>
              {boxName(box)}
            </Button>
          ))}
        </div>
      </fieldset>
    </Page>
  );
}

function Key({ face, share, turns, crossed, hidden, sandUntil }: Held) {
  const [sharing, setSharing] = useState(false);
  const cross = (card: number) =>
    amend((key) => {
      const others = key.crossed.filter((other) => other !== card);
      return { crossed: crossed.includes(card) ? others : [...others, card] };
    });
  const left = (of: Identity) =>
    face.identities.filter((identity, card) => identity === of && !crossed.includes(card)).length;
  const teams = inDuet(face.side) ? (["agent"] as const) : (["red", "blue"] as const);
  return (
    <>
      <div class="row key-score">
        <h2 data-tone={face.side}>{caption(face.side)}</h2>
        {teams.map((team) => (
          <p key={team} data-tone={team}>
            <Emblem of={team} /> <span class="unseen">{t(`left.${team}`)}</span> {left(team)}
          </p>
        ))}
      </div>
      <div class="key-place">
        {/* The other side leans over to scan, and must not see this one's key. */}
        {hidden || sharing ? (
          <Button kind="main" onPress={() => amend(() => ({ hidden: false }))}>
            {t("key.show")}
          </Button>
        ) : (
          <KeyGrid face={face} turns={turns} crossed={crossed} onCross={cross} />
        )}
      </div>
      <small>{t("key.way")}</small>
      <div class="row fill">
        {share && (
          <Button kind="main" icon="link" onPress={() => setSharing(true)}>
            {t("key.share")}
          </Button>
        )}
        <Button onPress={() => amend(() => ({ turns: (turns + 1) % 4 }))}>{t("key.turn")}</Button>
        <Button disabled={hidden} onPress={() => amend(() => ({ hidden: true }))}>
          {t("key.hide")}
        </Button>
      </div>
      <Hourglass until={sandUntil} />
      {sharing && share && (
        <Dialog title={t("key.share")} onClose={() => setSharing(false)}>
          <QrCode text={share} label={t("key.link")} />
          <p>{t(inDuet(face.side) ? "key.share.other" : "key.share.same")}</p>
          <CopyLink label={t("key.link")} link={share} />
          <OutOfReach address={share} />
        </Dialog>
      )}
    </>
  );
}
