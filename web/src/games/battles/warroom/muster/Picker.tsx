import dice from "icon:rolling-dices";
import { type ComponentType, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../../../app/Button";
import { Buttons, Dialog } from "../../../../app/Dialog";
import { local } from "../../../../app/glossary";
import { Icon } from "../../../../app/Icon";
import { go } from "../../../../app/router";
import { useStored } from "../../../../app/stored";
import type { Desk } from "../desk/desk";
import { entriesOf, nameOf } from "../lines";
import { type Entry, Shelf } from "../Shelf";
import css from "./Picker.module.css";
import { ANY, DRAFT, type Pick } from "./plan";

export interface Stock {
  desk: Desk;
  own: Entry[];
  ready: Entry[];
  find(pick: Pick): Entry | undefined;
}

/** All the armies or battlefields that can be picked, each under its `Pick`. */
export function useStock(desk: Desk, bundled: Entry[]): Stock {
  const { t } = useTranslation("battles");
  const { draft, saved } = useStored(desk);
  const name = nameOf(draft) || t(`${desk.subject}.unnamed`);
  const drafted = { id: DRAFT, name, text: draft, about: t("muster.draft") };
  const own = [
    ...(draft !== desk.blank && entriesOf(draft).length > 0 ? [drafted] : []),
    ...saved.map((text) => ({ id: `saved:${nameOf(text)}`, name: nameOf(text), text })),
  ];
  const ready = bundled.map((entry) => ({ ...entry, id: `ready:${entry.id}` }));
  return { desk, own, ready, find: (pick) => [...own, ...ready].find(({ id }) => id === pick) };
}

interface Props {
  title: string;
  stock: Stock;
  shown?: Entry;
  Picture: ComponentType<{ text: string }>;
  onPick(pick: Pick): void;
  note?: ReactNode;
  seat?: number;
}

/** One side's army, or the battlefield, and the way to change it. */
export function Picker({ title, stock, shown, Picture, onPick, note, seat }: Props) {
  const { t } = useTranslation("battles");
  const [open, setOpen] = useState(false);
  const { subject } = stock.desk;

  function pick(id: Pick) {
    onPick(id);
    setOpen(false);
  }

  return (
    <section className={css.picker} aria-label={title} data-seat={seat}>
      <header>
        <h2>
          <small>{title}</small> {shown ? local(shown.name) : t(`${subject}.any`)}
        </h2>
        <Button onClick={() => setOpen(true)}>{t("muster.change")}</Button>
      </header>
      {shown ? <Picture text={shown.text} /> : <Icon outline={dice} className={css.chance} />}
      <p>{note ?? (shown ? local(shown.about) : t(`${subject}.any.about`))}</p>
      {open && (
        <Dialog look="wide" title={title} onClose={() => setOpen(false)}>
          <Buttons>
            <Button onClick={() => pick(ANY)}>{t(`${subject}.any`)}</Button>
            <Button onClick={() => go(`/battles/${subject}`)}>{t(`${subject}.make`)}</Button>
          </Buttons>
          <Shelf
            rows={[
              { title: t(`${subject}.saved`), entries: stock.own },
              { title: t(`${subject}.ready`), entries: stock.ready },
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
