import { useState } from "react";
import { call, fetchFile, type Schemas } from "../../app/api";
import { Button } from "../../app/Button";
import { complaint } from "../../app/complaints";
import { Buttons, Dialog } from "../../app/Dialog";
import { download } from "../../app/download";
import { Field, Pick } from "../../app/Field";
import { FileButton } from "../../app/FileButton";
import { local } from "../../app/glossary";
import { Alarm } from "../../app/Page";
import { useAttempt } from "../../app/useAttempt";
import { addDeck, stacksOf } from "../bench";
import { useShop, useWords } from "../context";
import { Problems } from "../Problems";
import css from "../Workshop.module.css";

type Report = Schemas["DeckReport"];

export function ImportDeck({ onClose }: { onClose(): void }) {
  const t = useWords();
  const { game, info, own } = useShop();
  const [text, setText] = useState("");
  const [doubtful, setDoubtful] = useState<Report>();
  const { busy, failure, attempt } = useAttempt();

  function keep({ title, main, side }: Report, format = info.formats[0] ?? "") {
    addDeck(game, {
      name: title || t("import.name"),
      format,
      main: stacksOf(main),
      side: stacksOf(side),
    });
    onClose();
  }

  /** A list that was read without a doubt is opened at once, legal or not. */
  async function read(list: Blob, name = "", format?: string) {
    const path = `/workshop/${game}/decks/read${own.id ? `?cards=${own.id}` : ""}`;
    const found = await call<Report>(path, undefined, list);
    const report = { ...found, title: found.title || name };
    const sure = report.main.length > 0 && report.unread.length + report.notes.length === 0;
    return sure ? keep(report, format) : setDoubtful(report);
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
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      <p className={css.note}>
        {doubtful ? complaint(doubtful.notes.join(" ")) : t("import.about")}
      </p>
      {doubtful && <Problems reasons={doubtful.unread.map(({ message }) => message)} />}
      {doubtful?.main.length === 0 && doubtful.unread.length === 0 && (
        <Alarm text={t("import.empty")} />
      )}
      <Alarm text={failure} />
      <Buttons>
        <Button
          tone="gold"
          disabled={busy || !text.trim()}
          onClick={() => attempt(() => read(new Blob([text])))}
        >
          {t("import.read")}
        </Button>
        <FileButton
          disabled={busy}
          onPick={(file) => attempt(() => read(file, file.name.replace(/\.\w+$/, "")))}
        >
          {t("import.file")}
        </FileButton>
        {doubtful && doubtful.main.length > 0 && (
          <Button onClick={() => keep(doubtful)}>{t("import.anyway")}</Button>
        )}
        {doubtful && doubtful.unknown.length > 0 && (
          <Button onClick={() => attempt(() => blanks(doubtful.unknown))}>
            {t("import.missing")}
          </Button>
        )}
      </Buttons>
      <Pick
        label={t("import.ready")}
        value=""
        options={[
          { value: "", label: "…" },
          ...info.decks.map(({ title }) => ({ value: title, label: local(title) })),
        ]}
        onChange={(title) => {
          const ready = info.decks.find((deck) => deck.title === title);
          if (ready) void attempt(() => read(new Blob([ready.text]), title, ready.format));
        }}
      />
    </Dialog>
  );
}
