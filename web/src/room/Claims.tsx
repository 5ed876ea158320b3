import type { ClaimView, KnockView } from "../protocol";
import { Store, useStore } from "../state/store";
import { language, t } from "../text";
import { Button } from "../ui/Button";
import { useVisit, type Visit } from "./context";
import { nameOf } from "./seats";

const someoneElse = new Store(false);

/** While it is open whether a newcomer has a seat already, another could show them the wrong key. */
export function useMayHaveSeat({ room, you }: Visit): boolean {
  const settled = useStore(someoneElse);
  const own = room.claims.find(({ by }) => by === you?.id);
  return !settled && (own ? !own.refused : Boolean(you?.namesake));
}

/** A seat wanted back from a new browser: the offer, the wait, and the question to whoever knows. */
export function Claims() {
  const { room, you, can, send } = useVisit();
  const settled = useStore(someoneElse);
  if (!you) return null;
  const own = room.claims.find(({ by }) => by === you.id);
  const asked = room.claims.find((claim) => !claim.refused && claim.vouchers.includes(you.id));
  const { namesake } = you;

  if (asked && can("answer_claim")) {
    const answer = (allowed: boolean) => () =>
      send({ type: "answer_claim", by: asked.by, allowed });
    const names = { newcomer: nameOf(room, asked.by), name: nameOf(room, asked.person) };
    return (
      <div class="vacancy warning" role="status">
        <p>{t("claim.asked", names)}</p>
        <Button onPress={answer(true)}>{t("claim.yes")}</Button>
        <Button onPress={answer(false)}>{t("claim.no")}</Button>
      </div>
    );
  }
  if (you.knocks) return <Knocks knocks={you.knocks} />;
  if (own && !settled) return <Pending claim={own} />;
  if (!namesake || settled) return null;
  return (
    <div class="vacancy warning" role="status">
      <p>{t("claim.offer", { name: nameOf(room, namesake) })}</p>
      <Button kind="main" onPress={() => send({ type: "claim_seat", person: namesake })}>
        {t("claim")}
      </Button>
      <Button onPress={() => someoneElse.set(true)}>{t("claim.notMe")}</Button>
    </div>
  );
}

function Knocks({ knocks }: { knocks: KnockView[] }) {
  const { send } = useVisit();
  const [first] = knocks;
  async function answer(these: KnockView[], allowed: boolean) {
    for (const { id } of these) await send({ type: "answer_knock", knock: id, allowed });
  }
  if (!first) return null;
  return (
    <div class="vacancy warning" role="status">
      <p>{t("knock", { name: first.name })}</p>
      <Button onPress={() => answer([first], true)}>{t("knock.yes")}</Button>
      <Button onPress={() => answer([first], false)}>{t("knock.no")}</Button>
      {knocks.length > 1 && (
        <Button onPress={() => answer(knocks, true)}>
          {t("knock.all", { all: knocks.length })}
        </Button>
      )}
    </div>
  );
}

function Pending({ claim }: { claim: ClaimView }) {
  const { room } = useVisit();
  const others = claim.vouchers.filter((id) => id !== claim.person).slice(0, 3);
  const anyOf = new Intl.ListFormat(language.value, { type: "disjunction" });
  const names = anyOf.format(others.map((id) => nameOf(room, id)));
  return (
    <div class="vacancy warning" role="status">
      <p>
        {t(claim.refused ? "claim.refused" : names ? "claim.waiting" : "claim.nobody", { names })}
      </p>
      <Button onPress={() => someoneElse.set(true)}>{t("close")}</Button>
    </div>
  );
}

/** For someone who came in under another name. */
export function BeenHere() {
  const { room, me, can, send, open } = useVisit();
  const away = room.people.filter((person) => !person.connected);
  if (me?.seat !== "undecided" || !can("claim_seat") || !away.length) return null;
  return (
    <details>
      <summary>{t("claim.beenHere")}</summary>
      <div class="row">
        {away.map(({ id, name }) => (
          <Button
            key={id}
            onPress={async () => {
              someoneElse.set(false);
              if (await send({ type: "claim_seat", person: id })) open(null);
            }}
          >
            {t("claim.iAm", { name })}
          </Button>
        ))}
      </div>
    </details>
  );
}
