import { useEffect, useEffectEvent } from "react";

/** Shortcuts by key code that repeat while the key is held, and leave the arrows alone. */
export function useShortcuts(shortcuts: Record<string, () => void>): void {
  const onKey = useEffectEvent(({ code, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (!(ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"))) {
      shortcuts[code]?.();
    }
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
