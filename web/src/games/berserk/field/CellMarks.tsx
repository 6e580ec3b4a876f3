import bonfire from "icon:campfire";
import firewall from "icon:fire-zone";
import gate from "icon:magic-portal";
import rot from "icon:poison-cloud";
import flag from "icon:position-marker";
import waiting from "icon:time-bomb";
import whirlwind from "icon:tornado";
import whirlpool from "icon:vortex";
import { useTranslation } from "react-i18next";
import { localize } from "../../../i18n/glossary";
import { Icon } from "../../../ui/Icon";
import { type BerserkView, useView } from "../view";
import css from "./Field.module.css";

const ICONS = new Map(Object.entries({ bonfire, firewall, gate, rot, whirlpool, whirlwind }));

type Mark = BerserkView["cell_marks"][number];

/** What lies on a cell, in words: its marks, and the effects that wait on it. */
export function useCellWords(): (cell: number | null) => string[] {
  const { t } = useTranslation("berserk");
  const { view } = useView();
  const words = ({ text, source }: Mark) =>
    t("field.mark", { text: localize(text), card: localize(source) });
  return (cell) => view.cell_marks.filter((mark) => mark.cell === cell).map(words);
}

export function CellMarks({ cell, covered }: { cell: number; covered: boolean }) {
  const { view, squadOf } = useView();
  const marks = view.cell_marks.filter((mark) => mark.cell === cell);
  if (marks.length === 0) return null;
  return (
    <span className={css.marks} data-covered={covered}>
      {[...marks.entries()].map(([place, { name, seat }]) => (
        <span key={place} data-squad={squadOf(seat)}>
          <Icon outline={name ? (ICONS.get(name) ?? flag) : waiting} />
        </span>
      ))}
    </span>
  );
}
