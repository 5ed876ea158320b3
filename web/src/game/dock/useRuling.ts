import { useEffect, useRef, useState } from "preact/hooks";
import type { ClueRuling } from "../../protocol";
import { useVisit } from "../../room/context";

const TYPING_PAUSE_MS = 250;

/** The referee's ruling on a clue as it is typed, and a way to get it at once. */
export function useRuling(word: string) {
  const { request, you, room } = useVisit();
  // The rival's answer, the rival's leaving or a change of rules can each change the ruling.
  const question = JSON.stringify([word, you?.question, you?.can, room.settings]);
  const [latest, setLatest] = useState<{ question: string; ruling: ClueRuling } | null>(null);

  async function check(): Promise<ClueRuling | undefined> {
    const ruling = await request({ type: "check_clue", word });
    if (ruling.type !== "clue_ruling") return;
    setLatest({ question, ruling });
    return ruling;
  }

  const checkLatest = useRef(check);
  checkLatest.current = check;
  useEffect(() => {
    if (!word) return;
    const timer = setTimeout(() => void checkLatest.current(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [word, question]);

  return { ruling: latest?.question === question ? latest.ruling : undefined, check };
}
