import check from "icon:check-mark";
import { useTranslation } from "react-i18next";
import { wordWithoutLine } from "../../../i18n/errors";
import { Icon } from "../../../ui/Icon";
import { split } from "./lines";
import css from "./Problems.module.css";
import type { Problem } from "./server";

/** A problem as it is listed, in the page's language. */
export interface Reason {
  text: string;
  line?: number | null;
  /** Whose file it is about, where there are several. */
  whose?: string;
  /** What its line says. */
  quote?: string;
}

export function reasonsIn(file: string, problems: Problem[], whose?: string): Reason[] {
  const lines = split(file);
  return problems.map((problem) => {
    const { line } = problem;
    return { text: wordWithoutLine(problem), line, whose, quote: lines[(line ?? 0) - 1] };
  });
}

export function Problems({ reasons }: { reasons: Reason[] }) {
  const { t } = useTranslation("battles");
  if (reasons.length === 0) return null;
  return (
    <ul className={css.problems} aria-label={t("room.problems")}>
      {reasons.map(({ text, line, whose, quote }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two reasons can read the same
        <li key={index}>
          {(whose || line) && (
            <small>
              <b>{[whose, line && t("room.line", { line })].filter(Boolean).join(" · ")}</b>{" "}
              <code>{quote}</code>
            </small>
          )}{" "}
          {text}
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
      <Problems reasons={failure ? [{ text: failure }] : (reasons ?? [])} />
      {!failure && reasons?.length === 0 && (
        <p data-fresh={fresh}>
          {fresh && <Icon outline={check} />} {fresh ? fine : t("room.checking")}
        </p>
      )}
    </div>
  );
}
