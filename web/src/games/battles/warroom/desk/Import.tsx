import i18next from "i18next";
import { useTranslation } from "react-i18next";
import { Button } from "../../../../app/Button";
import { Buttons, Dialog } from "../../../../app/Dialog";
import { Problems, reasonsIn } from "../Problems";
import type { Problem } from "../server";
import { type Decoded, decodeFile } from "./decoding";
import css from "./Papers.module.css";

/** The most that the server takes in one request. */
const MOST_KB = 64;

export type Imported = Partial<Decoded> & { file: string; problems: Problem[] };

export async function importFile(
  file: File,
  check: (text: string) => Promise<{ problems: Problem[] }>,
): Promise<Imported> {
  const t = i18next.getFixedT(null, "battles");
  const refused = (message: string) => ({ file: file.name, problems: [{ line: null, message }] });
  if (file.size > MOST_KB * 1024) return refused(t("room.import.large", { most: MOST_KB }));
  try {
    const decoded = decodeFile(new Uint8Array(await file.arrayBuffer()));
    if (!decoded) return refused(t("room.import.not_text"));
    if (!decoded.text.trim()) return refused(t("room.import.empty"));
    return { ...decoded, file: file.name, problems: (await check(decoded.text)).problems };
  } catch (error) {
    return refused((error as Error).message);
  }
}

interface Props {
  imported: Imported;
  onOpen(text: string): void;
  onClose(): void;
}

/** A file that has problems, or whose letters had to be guessed, before it is let in. */
export function ImportDialog({ imported, onOpen, onClose }: Props) {
  const { t } = useTranslation("battles");
  const { file, text, guess, problems } = imported;
  const faulty = problems.length > 0;
  return (
    <Dialog title={t(faulty ? "room.import.refused" : "room.import.guessed")} onClose={onClose}>
      <p className={css.file}>{file}</p>
      {guess && (
        <>
          <p>{t("room.import.guess", { guess })}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
          <pre className={css.preview} tabIndex={0}>
            {text}
          </pre>
        </>
      )}
      <Problems reasons={reasonsIn(text ?? "", problems)} />
      <Buttons>
        <Button tone={faulty ? "gold" : "plain"} onClick={onClose} data-first>
          {t("room.import.keep")}
        </Button>
        {text !== undefined && (
          <Button tone={faulty ? "plain" : "gold"} onClick={() => onOpen(text)}>
            {t(faulty ? "room.import.mend" : "room.import.accept")}
          </Button>
        )}
      </Buttons>
    </Dialog>
  );
}
