import { memo, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../api/client";
import { useTable } from "../context";
import css from "./Log.module.css";

/** The log beside a board. A phone has it in the menu, and there this one is only heard. */
export function LogPanel({ className }: { className?: string }) {
  return (
    <aside className={`${css.panel} ${className}`}>
      <Log />
    </aside>
  );
}

/** The whole game, or some `events` of it under a `title`. */
export function Log({ events, title }: { events?: Message[]; title?: string }) {
  const { t } = useTranslation();
  const { log: whole, say, module, viewer } = useTable();
  const log = events ?? whole;
  const list = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it scrolls whenever the log grows
  useEffect(() => {
    if (title) return;
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [log.length]);
  return (
    <div
      ref={list}
      className={css.log}
      role="log"
      aria-label={title ?? t("table.log")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
      tabIndex={0}
    >
      <p data-event="turn">{title ?? t("table.begins")}</p>
      {log.map(
        (event, place) =>
          !module.timingOf(event).quiet && (
            // biome-ignore lint/suspicious/noArrayIndexKey: the log only grows
            <Line key={place} event={event} own={event.values.seat === (viewer ?? 0)} say={say} />
          ),
      )}
    </div>
  );
}

interface LineProps {
  event: Message;
  own: boolean;
  say(message: Message): string;
}

/** A long game has thousands, and each is worded once. */
const Line = memo(
  ({ event: { key, values }, own, say }: LineProps) => (
    <p data-event={key} data-own={own}>
      {say({ key: `event.${key}`, values })}
    </p>
  ),
  (old, now) => old.event === now.event && old.own === now.own,
);
