import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "../../../../ui/Dialog";
import { Problems, reasonsIn } from "../Problems";
import type { Problem } from "../server";
import css from "./Dialogs.module.css";
import type { Draft } from "./useDraft";

interface Props {
  draft: Draft;
  problems: Problem[];
  onClose(): void;
}

/** The draft as the file that it is, with numbered lines. */
export function TextDialog({ draft, problems, onClose }: Props) {
  const { t } = useTranslation("battles");
  const gesture = useId();
  const numbers = draft.lines.map((_, index) => index + 1);
  const title = t(`${draft.store.subject}.text`);
  return (
    <Dialog look="wide" title={title} onClose={onClose}>
      <p>{t(`${draft.store.subject}.format`)}</p>
      <div className={css.page}>
        <div aria-hidden="true">
          {numbers.map((number) => (
            <span key={number} data-faulty={problems.some(({ line }) => line === number)}>
              {number}
            </span>
          ))}
        </div>
        <textarea
          aria-label={title}
          value={draft.text}
          rows={Math.max(numbers.length + 1, 9)}
          wrap="off"
          spellCheck={false}
          onChange={({ target }) => draft.write(target.value, gesture)}
        />
      </div>
      <Problems reasons={reasonsIn("", problems)} />
    </Dialog>
  );
}
