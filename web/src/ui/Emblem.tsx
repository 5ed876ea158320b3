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

const SPIES = [
  "M12 41q38-13 76 0-38 9-76 0zM31 33l4-19q8-4 15 1 7-5 15-1l4 19q-19-4-38 0zM32 50h36v4q0 7-8 7-7 0-8-7h-4q-1 7-8 7-8 0-8-7zM50 88 27 60l-8 15 11 3-20 10-2 12h84l-2-12-20-10 11-3-8-15z",
  "M22 35q0-20 30-20 22 0 27 14-26 12-57 6zM50 8h4v7h-4zM25 39l9 1-1 29H20zM66 37l9-3 5 35H67zM36 45h13v7q-13 4-13-7zM51 45h13q0 11-13 7zM44 63q6-4 12 0-6 6-12 0zM8 100l4-16 24-10 14 17 14-17 24 10 4 16z",
  "M32 34q0-24 18-24t18 24zM22 36h56q0 6-8 6H30q-8 0-8-6zM59 45a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm0 3a3 3 0 1 1 0 6 3 3 0 0 1 0-6zM37 49h8v4h-8zM50 61q-10-4-18 6 12 3 18-2 6 5 18 2-8-10-18-6zM40 74l10 4 10-4v12l-10-4-10 4zM8 100l3-14 23-10 12 24zM92 100l-3-14-23-10-12 24z",
  "M25 42C23 6 77 6 75 42h-5C71 14 29 14 30 42zM19 42h11v20H19zM70 42h11v20H70zM33 39q2-16 17-16t17 16q-17-7-34 0zM34 44h32v9H54l-4-4-4 4H34zM44 62h12v3H44zM10 100q2-20 24-25l16 13 16-13q22 5 24 25z",
];
const SHOULDERS = "M12 100q0-26 26-30l12 12 12-12q26 4 26 30z";
const PASSERS_BY = [
  "M50 22c-12 0-18 9-18 20s7 22 18 22 18-11 18-22-6-20-18-20z",
  "M50 26c-12 0-18 8-18 18s7 21 18 21 18-11 18-21-6-18-18-18zM50 8a8 8 0 1 0 0 16 8 8 0 0 0 0-16z",
  "M31 36q0-19 19-19t19 14h14v5zM32 39h36c1 12-6 25-18 25S31 51 32 39z",
].map((head) => head + SHOULDERS);

/** Each identity's own shape, so that nothing is told by colour alone. */
export function Emblem({ of }: { of: Identity | Side }) {
  return <Shape class="emblem" path={SHAPES[of]} />;
}

/** `looks` is any whole number, and chooses among the faces. */
export function Portrait({ of, looks = 0 }: { of: Identity; looks?: number }) {
  const faces = of === "bystander" ? PASSERS_BY : of === "assassin" ? [] : SPIES;
  return <Shape class="portrait" path={faces[looks % faces.length] ?? SKULL} />;
}

function Shape(props: { class: string; path: string }) {
  return (
    <svg class={props.class} viewBox="0 0 100 100" aria-hidden="true">
      <path d={props.path} fill-rule="evenodd" />
    </svg>
  );
}
