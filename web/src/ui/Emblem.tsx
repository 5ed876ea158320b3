import type { Identity, Side } from "../protocol";

const SKULL =
  "M50 6C26 6 12 22 12 43c0 12 6 21 15 26v15q0 8 8 8h4V80h6v12h10V80h6v12h4q8 0 8-8V69c9-5 15-14 15-26C88 22 74 6 50 6zM23 40l21 7c0 16-23 15-21-7zM77 40l-21 7c0 16 23 15 21-7zM50 58l-6 13h12z";

const SHAPES: Record<Identity | Side, string> = {
  red: "M50 2 98 50 50 98 2 50z",
  blue: "M50 8a42 42 0 1 0 0 84 42 42 0 0 0 0-84zm0 25a17 17 0 1 1 0 34 17 17 0 0 1 0-34z",
  agent: "M50 3l14 31 34 4-25 23 7 34-30-17-30 17 7-34L2 38l34-4z",
  bystander: "M12 39h76v22H12z",
  assassin: SKULL,
  a: "M39 8h22l30 84H69l-5-17H36l-5 17H9zM50 31l-9 27h18z",
  b: "M20 8h34c31 0 33 33 15 40 22 7 21 44-14 44H20zM40 24v17h12c13 0 13-17 0-17zM40 56v20h13c15 0 15-20 0-20z",
};

const SPY =
  "M12 41q38-13 76 0-38 9-76 0zM31 33l4-19q8-4 15 1 7-5 15-1l4 19q-19-4-38 0zM32 50h36v4q0 7-8 7-7 0-8-7h-4q-1 7-8 7-8 0-8-7zM50 88 27 60l-8 15 11 3-20 10-2 12h84l-2-12-20-10 11-3-8-15z";
const PASSER_BY =
  "M50 22c-12 0-18 9-18 20s7 22 18 22 18-11 18-22-6-20-18-20zM12 100q0-26 26-30l12 12 12-12q26 4 26 30z";

/** Each identity's own shape, so that nothing is told by colour alone. */
export function Emblem({ of }: { of: Identity | Side }) {
  return <Shape class="emblem" path={SHAPES[of]} />;
}

export function Portrait({ of }: { of: Identity }) {
  const path = of === "assassin" ? SKULL : of === "bystander" ? PASSER_BY : SPY;
  return <Shape class="portrait" path={path} />;
}

function Shape(props: { class: string; path: string }) {
  return (
    <svg class={props.class} viewBox="0 0 100 100" aria-hidden="true">
      <path d={props.path} fill-rule="evenodd" />
    </svg>
  );
}
