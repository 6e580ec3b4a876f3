import { type FormEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { language } from "../../../../i18n/language";
import { Button } from "../../../../ui/Button";
import { Buttons, Dialog } from "../../../../ui/Dialog";
import { NameField } from "../Inputs";
import { nameOf, renamed, shownName, textOf } from "../lines";
import css from "./Dialogs.module.css";
import type { Draft } from "./useDraft";

export function SaveDialog({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const { t } = useTranslation("battles");
  const { store, lines } = draft;
  const [typed, setTyped] = useState<string>();
  const shown = shownName(lines, language);
  const name = typed ?? shown;
  const named = name === shown ? lines : renamed(lines, name);
  const taken = store
    .get()
    .saved.some((other) => other !== textOf(named) && store.nameOf(other) === nameOf(named));

  function save(event: FormEvent) {
    event.preventDefault();
    draft.edit(() => named);
    store.save(textOf(named));
    onClose();
  }

  return (
    <Dialog title={t(`${store.subject}.save`)} onClose={onClose}>
      <form className={css.form} onSubmit={save}>
        <NameField subject={store.subject} value={name} onChange={setTyped} data-first />
        <p>
          {t(draft.unread ? "room.save.unread" : taken ? "room.save.taken" : "room.save.where", {
            name,
          })}
        </p>
        <Buttons>
          <Button type="submit" tone={taken ? "red" : "gold"} disabled={!name || draft.unread}>
            {t(taken ? "room.save.replace" : "room.save")}
          </Button>
          <Button onClick={onClose}>{t("cancel")}</Button>
        </Buttons>
      </form>
    </Dialog>
  );
}
