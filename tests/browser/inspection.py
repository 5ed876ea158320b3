"""What a careful eye, or axe-core, would find wrong with a screen."""

from functools import cache
from pathlib import Path

import pytest

from rig.programs import NODE

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

RUN_AXE = """async () => {
  const { violations } = await axe.run({
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""

FIND_MISFITS = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const misfits = [];
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) misfits.push("the page scrolls");
  const needed = ".board, .status, .score, .dock button, .dock input, .log, .your-words, nav";
  for (const part of document.querySelectorAll(needed)) {
    if (!within(part.getBoundingClientRect(), screen)) misfits.push(part.textContent);
  }
  for (const word of document.querySelectorAll(".card-word, .status h1, .status .clue")) {
    const letters = document.createRange();
    letters.selectNodeContents(word);
    const frame = word.closest(".card-slot, .status").getBoundingClientRect();
    const { left, right } = letters.getBoundingClientRect();
    if (left < frame.left || right > frame.right) misfits.push(word.textContent);
    else if (!within(word.getBoundingClientRect(), frame) && !word.closest(".card-back")) {
      misfits.push(word.textContent);
    }
  }
  return misfits;
}"""

FIND_OVERLAPS = """async ([these, those]) => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const meet = (one, other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  };
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => !it.closest(".turned"));
  const covers = shown(those);
  return shown(these).filter((it) => covers.some((cover) => meet(it, cover)))
    .map((it) => it.textContent);
}"""


@cache
def axe_source():
    if not AXE.exists():
        pytest.skip(f"{NODE.advice} Then run: npm --prefix web ci")
    return AXE.read_text(encoding="utf-8")


def audit(player):
    """axe-core finds nothing, by day or by night, and nothing runs off the side."""
    page = player.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source())
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        page.locator(f"html[data-theme={theme}]").wait_for()
        assert page.evaluate(RUN_AXE) == [], theme
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def assert_fits(player, *sizes):
    """The board, the clue, the log and every action are in sight, and each word is on its card."""
    before = player.page.viewport_size
    for width, height in sizes:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(FIND_MISFITS) == [], (width, height)
    player.page.set_viewport_size(before)


def overlaps(player, these, those, size=None):
    """The texts of `these` that one of `those` lies over. There must be some of each."""
    if size:
        player.page.set_viewport_size({"width": size[0], "height": size[1]})
    for selector in (these, those):
        player.page.locator(selector).first.wait_for(state="attached")
    return player.page.evaluate(FIND_OVERLAPS, [these, those])
