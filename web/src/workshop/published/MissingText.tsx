import { useState } from "react";
import { Button } from "../../ui/Button";
import { usePhrases, useWorkshop } from "../context";
import shared from "../Workshop.module.css";
import type { Deck } from "../workspace";
import { declining } from "./changes";
import css from "./Published.module.css";
import { CardReading } from "./Reword";

/** Asks, once for each card, for a text that the database lacks. */
export function MissingText({ deck }: { deck: Deck }) {
  const t = usePhrases();
  const { published, workspace, change } = useWorkshop();
  const [typing, setTyping] = useState("");
  const typed = published?.cards.get(typing);
  const card = deck.main
    .map(([name]) => published?.cards.get(name))
    .find((one) => one?.lacks_text && !one.reworded && !workspace.declined.includes(one.id));
  return (
    <>
      {card && published?.current && (
        <section className={css.ask} aria-label={t("lacking.title")}>
          <p>{t("lacking.ask", { name: card.face.name })}</p>
          <div className={shared.tools}>
            <Button onClick={() => setTyping(card.face.name)}>{t("reword.type")}</Button>
            <Button onClick={() => change(declining(card.id))}>{t("lacking.decline")}</Button>
          </div>
        </section>
      )}
      {typed && <CardReading typing card={typed} onClose={() => setTyping("")} />}
    </>
  );
}
