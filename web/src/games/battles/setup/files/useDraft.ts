import { useEffect, useEffectEvent, useRef } from "react";
import type { Line } from "../lines";
import { type FileStore, useFiles } from "./FileStore";

export interface Draft {
  store: FileStore;
  text: string;
  lines: Line[];
  /** The server has yet to read some line, which could be a heading. */
  unread: boolean;
  /**
   * Edits in a row that name the same gesture are undone as one, until the focus moves on.
   * `first` is the draft as that gesture found it.
   */
  edit(change: (lines: Line[], first: Line[]) => Line[], gesture?: string): void;
  write(text: string, gesture?: string): void;
  open(text: string): void;
  undo?: () => void;
  redo?: () => void;
}

/** The text that is being worked on. Every change is stored at once. */
export function useDraft(store: FileStore): Draft {
  const { draft: text } = useFiles(store);
  const { outlines } = store;
  const begun = useRef<{ gesture?: string; text: string }>(undefined);

  /** The draft as the gesture found it, if it is under way. */
  const startOf = (gesture?: string) =>
    gesture && gesture === begun.current?.gesture ? begun.current.text : undefined;

  function write(next: string, gesture?: string) {
    const before = store.get().draft;
    if (next === before) return;
    if (startOf(gesture) === undefined) {
      store.remember();
      begun.current = { gesture, text: before };
    }
    store.show(next);
  }

  function travel(to: "past" | "future") {
    if (store.history[to].length === 0) return undefined;
    return () => {
      begun.current = undefined;
      store.travel(to);
    };
  }

  const [undo, redo] = [travel("past"), travel("future")];

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = document.querySelector("dialog[open], input:focus:not([type=radio])");
    if (typing || event.code !== "KeyZ" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)?.();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", onKey, listening);
    addEventListener("focusout", () => (begun.current = undefined), listening);
    return () => listening.abort();
  }, []);

  return {
    store,
    text,
    lines: outlines.of(text),
    unread: !outlines.knows(text),
    undo,
    redo,
    write,
    edit(change, gesture) {
      const now = store.get().draft;
      write(store.written(change(outlines.of(now), outlines.of(startOf(gesture) ?? now))), gesture);
    },
    open(next) {
      begun.current = undefined;
      store.open(next);
    },
  };
}
