import { useState } from "react";
import { call, fetchFile, messageOf, type Schemas } from "../../api/client";
import { useSharedMutation } from "../../api/queries";
import { download } from "../../browser/download";
import { ignoreSecondTap } from "../../browser/secondTap";
import { wordErrors } from "../../i18n/errors";
import { localize } from "../../i18n/glossary";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Field, Select } from "../../ui/Field";
import { FileButton } from "../../ui/FileButton";
import { Alert } from "../../ui/Page";
import { addingDeck, setting } from "../changes";
import { usePhrases, useWorkshop } from "../context";
import { Problems } from "../Problems";
import { ownCards } from "../storage";
import css from "../Workshop.module.css";
import { stacksOf } from "../workspace";

type Report = Schemas["DeckFile"];
type Reading = Report & { list: Blob | string };

export function ImportDeck({ onClose }: { onClose(): void }) {
  const t = usePhrases();
  const { game, info, workspace, change } = useWorkshop();
  const text = workspace.pasted;
  const [doubtful, setDoubtful] = useState<Reading>();
  const { mutate, isPending, error } = useSharedMutation();

  function keep({ title, format, main, side, rows, list }: Reading) {
    const name = title || t("import.name");
    const cards = rows.length > 0 ? rows : undefined;
    ignoreSecondTap();
    change(addingDeck({ name, format, main: stacksOf(main), side: stacksOf(side), cards }));
    if (list === text) change(setting({ pasted: "" }));
    onClose();
  }

  /** A list that was read without a doubt is opened at once, legal or not. */
  async function read(list: Blob | string, name = "", format?: string) {
    const { cards } = await ownCards(game);
    const path = `/workshop/${game}/decks/read${cards ? `?cards=${cards}` : ""}`;
    const found = await call<Report>(path, undefined, new Blob([list]));
    const named = { title: found.title || name, format: format ?? found.format };
    const report = { ...found, ...named, list };
    const sure = report.main.length > 0 && report.unread.length + report.notes.length === 0;
    return sure ? keep(report) : setDoubtful(report);
  }

  async function blanks(names: string[]) {
    const body = { rows: names.map((name) => ({ name })), form: "xlsx" };
    download(
      `${t("import.missing_name")}.xlsx`,
      await fetchFile(`/workshop/${game}/sets/write`, body),
    );
  }

  return (
    <Dialog title={t("import.title")} onClose={onClose}>
      <Field label={t("import.paste")}>
        <textarea
          data-first
          rows={doubtful ? 4 : 8}
          value={text}
          onChange={({ target }) => change(setting({ pasted: target.value }))}
        />
      </Field>
      <p className={css.note}>
        {doubtful ? wordErrors(doubtful.coded_notes).join(" ") : t("import.about")}
      </p>
      {doubtful && <Problems reasons={wordErrors(doubtful.unread)} />}
      {doubtful?.main.length === 0 && doubtful.unread.length === 0 && (
        <Alert text={t("import.empty")} />
      )}
      <Alert text={messageOf(error)} />
      <Buttons>
        <Button
          tone="gold"
          disabled={isPending || !text.trim()}
          onClick={() => mutate(() => read(text))}
        >
          {t("import.read")}
        </Button>
        <FileButton
          disabled={isPending}
          onPick={(file) => mutate(() => read(file, file.name.replace(/\.\w+$/, "")))}
        >
          {t("import.file")}
        </FileButton>
        {doubtful && doubtful.main.length > 0 && (
          <Button
            disabled={typeof doubtful.list === "string" && doubtful.list !== text}
            onClick={() => keep(doubtful)}
          >
            {t("import.anyway")}
          </Button>
        )}
        {doubtful && doubtful.unknown.length > 0 && (
          <Button onClick={() => mutate(() => blanks(doubtful.unknown))}>
            {t("import.missing")}
          </Button>
        )}
      </Buttons>
      <Select
        label={t("import.ready")}
        value=""
        options={[
          { value: "", label: "…" },
          ...info.decks.map(({ title }) => ({ value: title, label: localize(title) })),
        ]}
        onChange={(title) => {
          const ready = info.decks.find((deck) => deck.title === title);
          if (ready) mutate(() => read(ready.text, title, ready.format));
        }}
      />
    </Dialog>
  );
}
