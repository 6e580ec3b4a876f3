import dice from "icon:rolling-dices";
import { type ComponentType, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAnswer } from "../../../../api/useAnswer";
import { useStored } from "../../../../browser/stored";
import { local } from "../../../../i18n/glossary";
import { Button } from "../../../../ui/Button";
import { Buttons, Dialog } from "../../../../ui/Dialog";
import { Icon } from "../../../../ui/Icon";
import { type Desk, usePapers } from "../files/FileStore";
import { type Entry, Shelf } from "../Gallery";
import css from "./Picker.module.css";
import { ANY, DRAFT, type Pick, plans, TEXT } from "./plan";

export interface Stock {
  desk: Desk;
  own: Entry[];
  ready: Entry[];
  find(pick: Pick): Entry | undefined;
}

/** All the armies or battlefields that can be picked, each under its `Pick`. */
export function useStock(desk: Desk, bundled: Entry[]): Stock {
  const { t } = useTranslation("battles");
  const { draft, saved, aside } = usePapers(desk);
  const { armies, field } = useStored(plans);
  const picked = (desk.subject === "armies" ? armies : [field])
    .filter((pick) => pick.startsWith(TEXT))
    .map((pick) => pick.slice(TEXT.length));
  useAnswer(desk.outlines.fetch, picked);
  const entry = (id: Pick, text: string, about?: string) => {
    const name = desk.nameOf(text) || t(`${desk.subject}.unnamed`);
    return { id, name, text, about };
  };
  const own = [
    ...(desk.isBegun(draft) ? [entry(DRAFT, draft, t("muster.draft"))] : []),
    ...saved.map((text) => entry(`saved:${desk.nameOf(text)}`, text)),
    ...[...new Set([...picked, ...aside])]
      .filter((text) => desk.isBegun(text))
      .map((text) => entry(TEXT + text, text, t("muster.aside"))),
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
  onMake(): void;
  note?: ReactNode;
  seat?: number;
}

/** One side's army, or the battlefield, and the way to change it. */
export function Picker({ title, stock, shown, Picture, onPick, onMake, note, seat }: Props) {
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
            <Button onClick={onMake}>{t(`${subject}.make`)}</Button>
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
