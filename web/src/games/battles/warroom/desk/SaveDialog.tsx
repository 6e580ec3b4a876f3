import { type FormEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../../../app/Button";
import { Buttons, Dialog } from "../../../../app/Dialog";
import { NameField } from "../Fields";
import { nameOf, withHeading } from "../lines";
import css from "./Papers.module.css";
import type { Draft } from "./useDraft";

export function SaveDialog({ draft: { desk, text }, onClose }: { draft: Draft; onClose(): void }) {
  const { t } = useTranslation("battles");
  const [name, setName] = useState(nameOf(text));
  const named = withHeading(text, "Name", name);
  const taken = desk.get().saved.some((other) => other !== named && nameOf(other) === name);

  function save(event: FormEvent) {
    event.preventDefault();
    desk.save(named);
    onClose();
  }

  return (
    <Dialog title={t(`${desk.subject}.save`)} onClose={onClose}>
      <form className={css.form} onSubmit={save}>
        <NameField subject={desk.subject} value={name} onChange={setName} data-first />
        <p>{t(taken ? "room.save.taken" : "room.save.where", { name })}</p>
        <Buttons>
          <Button type="submit" tone={taken ? "red" : "gold"} disabled={!name}>
            {t(taken ? "room.save.replace" : "room.save")}
          </Button>
          <Button onClick={onClose}>{t("cancel")}</Button>
        </Buttons>
      </form>
    </Dialog>
  );
}
