import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useStored } from "../../../../app/stored";
import type { Desk } from "./desk";

export interface Draft {
  desk: Desk;
  text: string;
  /** Edits in a row that name the same gesture are undone as one. */
  edit(change: (text: string) => string, gesture?: string): void;
  open(text: string, bundled: string[]): void;
  undo?: () => void;
  redo?: () => void;
}

/** The text that is being worked on. Every change is stored at once. */
export function useDraft(desk: Desk): Draft {
  const { draft: text } = useStored(desk);
  const [{ past, future }, setHistory] = useState({ past: [] as string[], future: [] as string[] });
  const lastGesture = useRef<string>(undefined);

  function show(draft: string) {
    desk.update((papers) => ({ ...papers, draft }));
  }

  function remember(gesture?: string) {
    const before = desk.get().draft;
    if (!gesture || gesture !== lastGesture.current) {
      setHistory(({ past }) => ({ past: [before, ...past], future: [] }));
    }
    lastGesture.current = gesture;
  }

  function travel(to: string | undefined, history: { past: string[]; future: string[] }) {
    if (to === undefined) return undefined;
    return () => {
      lastGesture.current = undefined;
      setHistory(history);
      show(to);
    };
  }

  const undo = travel(past[0], { past: past.slice(1), future: [text, ...future] });
  const redo = travel(future[0], { past: [text, ...past], future: future.slice(1) });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = document.querySelector("dialog[open], input:focus:not([type=radio])");
    if (typing || event.code !== "KeyZ" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)?.();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return {
    desk,
    text,
    undo,
    redo,
    edit(change, gesture) {
      const next = change(desk.get().draft);
      if (next === desk.get().draft) return;
      remember(gesture);
      show(next);
    },
    open(next, bundled) {
      remember();
      desk.open(next, bundled);
    },
  };
}
