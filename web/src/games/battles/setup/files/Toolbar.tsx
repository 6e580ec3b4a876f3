import undoIcon from "icon:anticlockwise-rotation";
import redoIcon from "icon:clockwise-rotation";
import exportIcon from "icon:cloud-download";
import importIcon from "icon:cloud-upload";
import openIcon from "icon:open-chest";
import textIcon from "icon:quill-ink";
import newIcon from "icon:scroll-unfurled";
import saveIcon from "icon:wax-seal";
import { type ComponentType, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { download } from "../../../../browser/download";
import { useStored } from "../../../../browser/stored";
import { Dialog } from "../../../../ui/Dialog";
import { type Entry, Gallery } from "../Gallery";
import type { Problem } from "../server";
import { Tool } from "../Tool";
import { ImportDialog, type Imported, importFile } from "./Import";
import { SaveDialog } from "./SaveDialog";
import { TextDialog } from "./TextDialog";
import css from "./Toolbar.module.css";
import type { Draft } from "./useDraft";

interface Props {
  draft: Draft;
  problems: Problem[];
  ready: Entry[];
  Picture: ComponentType<{ text: string }>;
  check(text: string): Promise<{ problems: Problem[] }>;
}

/** All that is done with an army or a battlefield as a whole. */
export function Toolbar({ draft, problems, ready, Picture, check }: Props) {
  const { t } = useTranslation("battles");
  const { store, text } = draft;
  const { subject } = store;
  const files = useStored(store);
  const [dialog, setDialog] = useState<"open" | "save" | "text">();
  const [imported, setImported] = useState<Imported>();
  const picker = useRef<HTMLInputElement>(null);

  function close() {
    setDialog(undefined);
    setImported(undefined);
  }

  function open(next: string) {
    draft.open(next);
    close();
  }

  async function take(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    const outcome = await importFile(store, file, check);
    input.value = "";
    const { text, problems } = outcome;
    if (text !== undefined && problems.length === 0) open(text);
    else setImported(outcome);
  }

  const title = (text: string) => store.nameOf(text) || t(`${subject}.unnamed`);
  const own = (pile: "saved" | "aside") => ({
    title: t(`${subject}.${pile}`),
    entries: files[pile].map((text) => ({ id: text, name: title(text), text })),
    onDelete: (entry: Entry) => store.discard(pile, entry.text),
  });

  return (
    <div className={css.toolbar}>
      <Tool icon={newIcon} label={t("room.new")} onClick={() => open(store.blank)} />
      <Tool icon={openIcon} label={t("room.open")} onClick={() => setDialog("open")} />
      <Tool icon={saveIcon} label={t("room.save")} onClick={() => setDialog("save")} />
      <Tool icon={importIcon} label={t("room.import")} onClick={() => picker.current?.click()} />
      <Tool
        icon={exportIcon}
        label={t("room.export")}
        onClick={() => download(`${title(text)}.txt`, text)}
      />
      <Tool icon={textIcon} label={t("room.text")} onClick={() => setDialog("text")} />
      <Tool icon={undoIcon} label={t("room.undo")} onClick={draft.undo} />
      <Tool icon={redoIcon} label={t("room.redo")} onClick={draft.redo} />
      <input ref={picker} type="file" hidden onChange={(event) => take(event.target)} />
      {dialog === "open" && (
        <Dialog look="wide" title={t(`${subject}.open`)} onClose={close}>
          <p>{t("room.open.safe")}</p>
          <Gallery
            rows={[own("saved"), own("aside"), { title: t(`${subject}.ready`), entries: ready }]}
            Picture={Picture}
            onPick={(entry) => open(entry.text)}
          />
        </Dialog>
      )}
      {dialog === "save" && <SaveDialog draft={draft} onClose={close} />}
      {dialog === "text" && <TextDialog draft={draft} problems={problems} onClose={close} />}
      {imported && <ImportDialog imported={imported} onOpen={open} onClose={close} />}
    </div>
  );
}
