import { knownRooms } from "./rooms";
import { recall, remember } from "./storage";
import { Store } from "./store";

const TIPS = ["goal", "assassin", "key", "extra", "face"] as const;
export type Tip = (typeof TIPS)[number];

interface Learning {
  newcomer: boolean; // has finished neither a lesson nor a game
  tips: readonly Tip[]; // not yet shown
}

const stored = () => recall("learning") as Learning | null;

export const learning = new Store<Learning>({ newcomer: false, tips: [], ...stored() });

function change(changes: (before: Learning) => Partial<Learning>) {
  const before = stored() ?? learning.value; // another tab may have shown a tip
  learning.set({ ...before, ...changes(before) });
  remember("learning", learning.value);
}

/** Before any room is opened, after which every browser would seem to have played. */
export function noticeNewcomer() {
  if (stored()) return;
  const newcomer = !knownRooms().length && !recall("daily");
  change(() => ({ newcomer, tips: newcomer ? TIPS : [] }));
}

export const isNewcomer = () => learning.value.newcomer;
export const noteLearnt = () => change(() => ({ newcomer: false }));
export const noteTip = (tip: Tip) =>
  change(({ tips }) => ({ tips: tips.filter((it) => it !== tip) }));
export const showTips = (on: boolean) => change(() => ({ tips: on ? TIPS : [] }));
