import { useSyncExternalStore } from "react";

let works: boolean | undefined;
const listeners = new Set<() => void>();

function probe(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** After this the table is flat, until the page is loaded again. */
export function giveUpWebgl(): void {
  works = false;
  for (const listener of listeners) listener();
}

export function useWebgl(): boolean {
  return useSyncExternalStore(subscribe, () => {
    works ??= probe();
    return works;
  });
}
