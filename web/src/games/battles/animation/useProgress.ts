import { useEffect, useState } from "react";

/** From 0 to 1 over so many milliseconds, afresh for each key. Nothing runs once it is 1. */
export function useProgress(key: unknown, ms: number): number {
  const [shown, setShown] = useState<{ key?: unknown; share: number }>({ share: 0 });
  useEffect(() => {
    if (!ms) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const share = Math.min((performance.now() - start) / ms, 1);
      setShown((old) => (old.key === key && old.share === share ? old : { key, share }));
      if (share < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [key, ms]);
  if (!ms) return 1;
  return shown.key === key ? shown.share : 0;
}
