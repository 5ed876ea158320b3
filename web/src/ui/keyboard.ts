let steering = false;

addEventListener("keydown", ({ key }) => (steering ||= key === "Tab" || key.startsWith("Arrow")));
addEventListener("pointerdown", () => (steering = false));

/** Whether the focus is being moved by keys. To anyone else, a ring on a card looks like a hint. */
export const steersByKeyboard = () => steering;
