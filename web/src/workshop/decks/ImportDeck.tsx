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
import { Pending, Problems } from "../Problems";
import { publishedCards, useCollections } from "../published/collections";
import { ownCards } from "../storage";
import css from "../Workshop.module.css";
import { stacksOf } from "../workspace";

type Report = Schemas["DeckFile"];
type Reading = Report & { list: Blob | string; collection: string };

/** `from` is the collection in which a list's names are looked for first, if any. */
export function ImportDeck({ from, onClose }: { from: string; onClose(): void }) {
  const t = usePhrases();
  const { game, info, workspace, change } = useWorkshop();
  const text = workspace.pasted;
  const [doubtful, setDoubtful] = useState<Reading>();
  const { mutate, isPending, error } = useSharedMutation();

  const { collections, supported } = useCollections(game);

  function keep({ title, format, main, side, rows, list, collection }: Reading) {
    const name = title || t("import.name");
    const cards = rows.length > 0 ? rows : undefined;
    ignoreSecondTap();
    const stacks = { main: stacksOf(main), side: stacksOf(side) };
    change(addingDeck({ name, format, ...stacks, cards, collection: collection || undefined }));
    if (list === text) change(setting({ pasted: "" }));
    onClose();
  }

  async function readWith(collection: string, list: Blob | string): Promise<Reading> {
    const cards = collection
      ? await publishedCards(game, collection)
      : (await ownCards(game)).cards;
    const path = `/workshop/${game}/decks/read${cards ? `?cards=${cards}` : ""}`;
    return { ...(await call<Report>(path, undefined, new Blob([list]))), list, collection };
  }

  /** Where some names are not known, the cards that know most of them are taken. */
  async function bestReading(list: Blob | string): Promise<Reading> {
    const names = ["", ...collections.map(({ name }) => name)];
    const first = names.includes(from) ? from : "";
    const known = ({ main, unknown }: Reading) =>
      main.filter((l) => !unknown.includes(l.name)).length;
    let best = await readWith(first, list);
    // A list that brings its own cards is made from no collection.
    if (best.rows.length > 0) return first ? readWith("", list) : best;
    for (const name of names.filter((name) => name !== first)) {
      if (best.unread.length === 0) break;
      const other = await readWith(name, list);
      if (known(other) > known(best)) best = other;
    }
    return best;
  }

  /** A list that was read without a doubt is opened at once, legal or not. */
  async function read(list: Blob | string, name = "", format?: string) {
    const found = await (format ? readWith("", list) : bestReading(list));
    const report = { ...found, title: found.title || name, format: format ?? found.format };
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
      {isPending && collections.length > 0 && <Pending text={t("checking")} />}
      {supported && collections.length === 0 && doubtful && doubtful.unread.length > 0 && (
        <p className={css.note}>{t("import.published")}</p>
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
        {doubtful && doubtful.unknown.length > 0 && !doubtful.collection && (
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
