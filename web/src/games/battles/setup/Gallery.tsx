import bin from "icon:trash-can";
import { type ComponentType, useState } from "react";
import { useTranslation } from "react-i18next";
import { ignoreSecondTap } from "../../../browser/secondTap";
import { localize } from "../../../i18n/glossary";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import css from "./Gallery.module.css";

/** An army or a battlefield that can be picked. */
export interface Entry {
  id: string;
  name: string;
  text: string;
  about?: string;
}

interface Props {
  rows: { title: string; entries: Entry[]; onDelete?(entry: Entry): void }[];
  Picture: ComponentType<{ text: string }>;
  chosen?: string;
  onPick(entry: Entry): void;
}

export function Gallery({ rows, Picture, chosen, onPick }: Props) {
  return rows
    .filter(({ entries }) => entries.length > 0)
    .map(({ title, entries, onDelete }) => (
      <section key={title} className={css.row} aria-label={title}>
        <h3>{title}</h3>
        <ul>
          {entries.map((entry) => (
            <li key={entry.id}>
              <button
                type="button"
                aria-current={entry.id === chosen}
                onClick={() => onPick(entry)}
              >
                <b>{localize(entry.name)}</b>
                <Picture text={entry.text} />
                {entry.about && <small>{localize(entry.about)}</small>}
              </button>
              {onDelete && <Delete name={entry.name} onDelete={() => onDelete(entry)} />}
            </li>
          ))}
        </ul>
      </section>
    ));
}

/** It asks first. */
function Delete({ name, onDelete }: { name: string; onDelete(): void }) {
  const { t } = useTranslation("battles");
  const [asking, setAsking] = useState(false);

  function ask() {
    ignoreSecondTap();
    setAsking(true);
  }

  return (
    <Button
      className={css.delete}
      tone={asking ? "red" : "plain"}
      aria-label={asking ? undefined : t("room.delete", { name })}
      onClick={asking ? onDelete : ask}
      onBlur={() => setAsking(false)}
    >
      {asking ? t("room.delete.sure") : <Icon outline={bin} />}
    </Button>
  );
}
