import check from "icon:check-mark";
import { useTranslation } from "react-i18next";
import { complaint } from "../../../i18n/complaints";
import { Icon } from "../../../ui/Icon";
import { split } from "./lines";
import css from "./Problems.module.css";
import type { Problem } from "./server";

export interface Reason extends Problem {
  /** Whose file it is about, where there are several. */
  whose?: string;
  /** What its line says. */
  quote?: string;
}

export function reasonsIn(text: string, problems: Problem[], whose?: string): Reason[] {
  const lines = split(text);
  return problems.map((problem) => ({ ...problem, whose, quote: lines[(problem.line ?? 0) - 1] }));
}

export function Problems({ reasons }: { reasons: Reason[] }) {
  const { t } = useTranslation("battles");
  if (reasons.length === 0) return null;
  return (
    <ul className={css.problems} aria-label={t("room.problems")}>
      {reasons.map(({ line, message, whose, quote }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two reasons can read the same
        <li key={index}>
          {(whose || line) && (
            <small>
              <b>{[whose, line && t("room.line", { line })].filter(Boolean).join(" · ")}</b>{" "}
              <code>{quote}</code>
            </small>
          )}{" "}
          {complaint(line ? message.replace(/^line \d+: /, "") : message)}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  /** None until the server has first answered. */
  reasons?: Reason[];
  /** The reasons are about the work as it now stands. */
  fresh: boolean;
  failure: string;
  /** What to say when nothing is wrong. */
  fine: string;
}

/** The server's verdict on what is being edited. */
export function Verdict({ reasons, fresh, failure, fine }: Props) {
  const { t } = useTranslation("battles");
  return (
    <div className={css.verdict} role="status">
      <Problems reasons={failure ? failure.split("\n").map(toReason) : (reasons ?? [])} />
      {!failure && reasons?.length === 0 && (
        <p data-fresh={fresh}>
          {fresh && <Icon outline={check} />} {fresh ? fine : t("room.checking")}
        </p>
      )}
    </div>
  );
}

export function toReason(message: string): Reason {
  return { line: null, message };
}
