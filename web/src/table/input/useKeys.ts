import { useEffect, useEffectEvent } from "react";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Shortcuts by key code, and arrows that go round whatever carries `data-live`. */
export function useKeys(shortcuts: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const elsewhere = document.querySelector("dialog[open], [role=log]:focus");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      const live = [...document.querySelectorAll<HTMLElement>("[data-live=true]")];
      const now = live.indexOf(document.activeElement as HTMLElement);
      live.at((now < 0 ? Math.min(step, 0) : now + step) % live.length)?.focus();
    } else if (!event.repeat) {
      shortcuts[event.code]?.();
    }
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
