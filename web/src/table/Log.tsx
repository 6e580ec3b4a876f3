import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "./context";
import css from "./Log.module.css";

export function Log() {
  const { t } = useTranslation();
  const { log, say, module, viewer } = useTable();
  const list = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it scrolls whenever the log grows
  useEffect(() => {
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [log.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
    <div ref={list} className={css.log} role="log" aria-label={t("table.log")} tabIndex={0}>
      <p data-event="turn">{t("table.begins")}</p>
      {log.map(
        ({ key, values }, place) =>
          !module.stage({ key, values }).quiet && (
            // biome-ignore lint/suspicious/noArrayIndexKey: the log only grows
            <p key={place} data-event={key} data-own={values.seat === (viewer ?? 0)}>
              {say({ key: `event.${key}`, values })}
            </p>
          ),
      )}
    </div>
  );
}
