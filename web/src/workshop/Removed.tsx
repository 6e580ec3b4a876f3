import { useState } from "react";
import { ignoreSecondTap } from "../browser/secondTap";
import { localize } from "../i18n/glossary";
import { Button } from "../ui/Button";
import { Buttons, Dialog } from "../ui/Dialog";
import { restoring, setting } from "./changes";
import { usePhrases, useWorkshop } from "./context";
import css from "./Workshop.module.css";
import type { Removal } from "./workspace";

/** Undoes the removal just made, and opens the list of all that can be brought back. */
export function Removed() {
  const t = usePhrases();
  const { workspace, change } = useWorkshop();
  const [earlier] = useState(() => new Set(workspace.removed.map(({ id }) => id)));
  const [dialog, setDialog] = useState<"list" | "forget">();
  const [latest] = workspace.removed;
  if (!latest) return null;
  const close = () => setDialog(undefined);

  function titleOf({ cards, drafts, decks }: Removal): string {
    if (cards.length > 1) return t("removed.cards", { count: cards.length });
    const kind = decks[0] ? "deck" : cards[0] ? "card" : "draft";
    return t(`removed.${kind}`, {
      name: localize((decks[0] ?? cards[0] ?? drafts[0])?.name) || "…",
    });
  }

  function restore(id: string) {
    ignoreSecondTap();
    change(restoring(id));
    close();
  }

  return (
    <div className={css.tools}>
      {!earlier.has(latest.id) && (
        <Button className={css.long} onClick={() => restore(latest.id)}>
          {t("removed.back", { what: titleOf(latest) })}
        </Button>
      )}
      <Button onClick={() => setDialog("list")}>
        {t("removed.title", { count: workspace.removed.length })}
      </Button>
      {dialog === "list" && (
        <Dialog title={t("removed.title", { count: workspace.removed.length })} onClose={close}>
          {workspace.removed.map((removal) => (
            <Button key={removal.id} className={css.long} onClick={() => restore(removal.id)}>
              {t("removed.back", { what: titleOf(removal) })}
            </Button>
          ))}
          <Buttons>
            <Button
              tone="red"
              onClick={() => {
                ignoreSecondTap();
                setDialog("forget");
              }}
            >
              {t("removed.forget")}
            </Button>
          </Buttons>
        </Dialog>
      )}
      {dialog === "forget" && (
        <Dialog title={t("removed.sure")} onClose={close}>
          <Buttons>
            <Button data-first onClick={close}>
              {t("cancel")}
            </Button>
            <Button
              tone="red"
              onClick={() => {
                ignoreSecondTap();
                change(setting({ removed: [] }));
                close();
              }}
            >
              {t("removed.forget")}
            </Button>
          </Buttons>
        </Dialog>
      )}
    </div>
  );
}
