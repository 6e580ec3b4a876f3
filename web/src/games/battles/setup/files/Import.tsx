import i18next from "i18next";
import { useTranslation } from "react-i18next";
import { Button } from "../../../../ui/Button";
import { Buttons, Dialog } from "../../../../ui/Dialog";
import { Problems, reasonsIn } from "../Problems";
import { outlineFile, type Problem } from "../server";
import css from "./Dialogs.module.css";
import type { FileStore } from "./FileStore";

/** The most that the server takes in one request. */
const MOST_KB = 64;

export interface Imported {
  file: string;
  text?: string;
  problems: Problem[];
  /** Why it could not be read at all. */
  failure?: string;
}

export async function importFile(
  store: FileStore,
  file: File,
  check: (text: string) => Promise<{ problems: Problem[] }>,
): Promise<Imported> {
  const t = i18next.getFixedT(null, "battles");
  const refused = (failure: string) => ({ file: file.name, problems: [], failure });
  if (file.size > MOST_KB * 1024) return refused(t("room.import.large", { most: MOST_KB }));
  try {
    const { text, lines } = await outlineFile(store.subject, file);
    if (!text.trim()) return refused(t("room.import.empty"));
    store.outlines.learn(lines);
    return { file: file.name, text, problems: (await check(text)).problems };
  } catch (error) {
    return refused((error as Error).message);
  }
}

interface Props {
  imported: Imported;
  onOpen(text: string): void;
  onClose(): void;
}

/** A file that has problems, before it is let in. */
export function ImportDialog({ imported, onOpen, onClose }: Props) {
  const { file, text, problems, failure } = imported;
  const { t } = useTranslation("battles");
  return (
    <Dialog title={t("room.import.refused")} onClose={onClose}>
      <p className={css.file}>{file}</p>
      <Problems reasons={failure ? [{ text: failure }] : reasonsIn(text ?? "", problems)} />
      <Buttons>
        <Button tone="gold" onClick={onClose} data-first>
          {t("room.import.keep")}
        </Button>
        {text !== undefined && (
          <Button onClick={() => onOpen(text)}>{t("room.import.mend")}</Button>
        )}
      </Buttons>
    </Dialog>
  );
}
