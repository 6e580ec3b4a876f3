import dice from "icon:rolling-dices";
import { type ComponentType, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useDebouncedQuery } from "../../../../api/useDebouncedQuery";
import { useStored } from "../../../../browser/stored";
import { localize } from "../../../../i18n/glossary";
import { Button } from "../../../../ui/Button";
import { Buttons, Dialog } from "../../../../ui/Dialog";
import { Icon } from "../../../../ui/Icon";
import { type FileStore, useFiles } from "../files/FileStore";
import { type Entry, Gallery } from "../Gallery";
import css from "./Picker.module.css";
import { ANY, DRAFT, type PickId, plans, TEXT } from "./plan";

export interface Choices {
  store: FileStore;
  own: Entry[];
  ready: Entry[];
  find(pick: PickId): Entry | undefined;
}

/** All the armies or battlefields that can be picked, each under its id. */
export function useChoices(store: FileStore, bundled: Entry[]): Choices {
  const { t } = useTranslation("battles");
  const { draft, saved, aside } = useFiles(store);
  const { armies, field } = useStored(plans);
  const picked = (store.subject === "armies" ? armies : [field])
    .filter((pick) => pick.startsWith(TEXT))
    .map((pick) => pick.slice(TEXT.length));
  useDebouncedQuery(`outlines of ${store.subject}`, store.outlines.fetch, picked);
  const entry = (id: PickId, text: string, about?: string) => {
    const name = store.nameOf(text) || t(`${store.subject}.unnamed`);
    return { id, name, text, about };
  };
  const own = [
    ...(store.isBegun(draft) ? [entry(DRAFT, draft, t("muster.draft"))] : []),
    ...saved.map((text) => entry(`saved:${store.nameOf(text)}`, text)),
    ...[...new Set([...picked, ...aside])]
      .filter((text) => store.isBegun(text))
      .map((text) => entry(TEXT + text, text, t("muster.aside"))),
  ];
  const ready = bundled.map((entry) => ({ ...entry, id: `ready:${entry.id}` }));
  return { store, own, ready, find: (pick) => [...own, ...ready].find(({ id }) => id === pick) };
}

interface Props {
  title: string;
  choices: Choices;
  shown?: Entry;
  Picture: ComponentType<{ text: string }>;
  onPick(pick: PickId): void;
  onMake(): void;
  note?: ReactNode;
  seat?: number;
}

/** One side's army, or the battlefield, and the way to change it. */
export function Picker({ title, choices, shown, Picture, onPick, onMake, note, seat }: Props) {
  const { t } = useTranslation("battles");
  const [open, setOpen] = useState(false);
  const { subject } = choices.store;

  function pick(id: PickId) {
    onPick(id);
    setOpen(false);
  }

  return (
    <section className={css.picker} aria-label={title} data-seat={seat}>
      <header>
        <h2>
          <small>{title}</small> {shown ? localize(shown.name) : t(`${subject}.any`)}
        </h2>
        <Button onClick={() => setOpen(true)}>{t("muster.change")}</Button>
      </header>
      {shown ? <Picture text={shown.text} /> : <Icon outline={dice} className={css.chance} />}
      <p>{note ?? (shown ? localize(shown.about) : t(`${subject}.any.about`))}</p>
      {open && (
        <Dialog look="wide" title={title} onClose={() => setOpen(false)}>
          <Buttons>
            <Button onClick={() => pick(ANY)}>{t(`${subject}.any`)}</Button>
            <Button onClick={onMake}>{t(`${subject}.make`)}</Button>
          </Buttons>
          <Gallery
            rows={[
              { title: t(`${subject}.saved`), entries: choices.own },
              { title: t(`${subject}.ready`), entries: choices.ready },
            ]}
            Picture={Picture}
            chosen={shown?.id}
            onPick={(entry) => pick(entry.id)}
          />
        </Dialog>
      )}
    </section>
  );
}
