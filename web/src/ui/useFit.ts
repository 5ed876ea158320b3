import { useLayoutEffect, useState } from "preact/hooks";

const MARGIN_PX = 4;

/**
 * A ref for text that CSS has sized to its parent. A browser may enlarge it all the same, as it
 * does for a minimum font size, so this sets `--fit` to the scale that brings it back inside.
 */
export function useFit(squeeze = 1) {
  const [text, setText] = useState<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const frame = text?.parentElement;
    if (!text || !frame) return;
    const observer = new ResizeObserver(() => {
      const across = (frame.clientWidth - MARGIN_PX) / (text.offsetWidth * squeeze);
      const fit = Math.min(1, across, frame.clientHeight / text.offsetHeight);
      text.style.setProperty("--fit", String(fit > 0 ? fit : 1));
    });
    observer.observe(text);
    observer.observe(frame);
    return () => observer.disconnect();
  }, [text, squeeze]);
  return setText;
}
