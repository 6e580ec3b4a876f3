import { useTranslation } from "react-i18next";
import { useUnsent } from "../../../table/cards/input/useUnsent";
import { useTable } from "../../../table/context";
import { useInspection } from "../../../table/input/useInspection";
import { useKeys } from "../../../table/input/useKeys";
import { Answer, PromptBar } from "../../../table/panels/PromptBar";
import { Inspector } from "../cards/Inspector";
import { Layout } from "../Layout";
import { useView } from "../view";
import { Offer } from "./Offer";
import { Roster } from "./Roster";

const NO_SLOT = -1;

/** One card is taken from each pack that comes round: a touch marks it, and a second takes it. */
export function Draft() {
  const { t } = useTranslation("berserk");
  const { send, chooseForMe } = useTable();
  const { view, question } = useView();
  const { subject, inspect } = useInspection<string>();
  const [slot, mark] = useUnsent<number>(NO_SLOT);
  const { pack = [], picks = [], of = 0 } = view.drafting ?? {};
  const marked = pack[slot];
  useKeys({ Escape: () => mark(NO_SLOT) });

  const propsOf = (card: string, place: number) => ({
    ...inspect(card),
    "data-live": question !== undefined,
    "aria-pressed": place === slot,
    onClick() {
      if (!question) return;
      if (place === slot) send(["pick", card]);
      else mark(place);
    },
  });

  return (
    <Layout
      parts={{
        cards: <Offer label={t("zone.pack")} cards={pack} propsOf={propsOf} />,
        tray: view.drafting && (
          <Roster
            title={t("draft.picks", { picked: picks.length, of })}
            hint={t("draft.hint")}
            cards={picks}
            inspect={inspect}
          />
        ),
        prompt: (
          <PromptBar prompt={marked && t("draft.marked", { card: marked })}>
            <Answer tone="plain" onClick={chooseForMe}>
              {t("draft.for_me")}
            </Answer>
            {marked && <Answer onClick={() => send(["pick", marked])}>{t("draft.take")}</Answer>}
          </PromptBar>
        ),
        inspector: (
          <Inspector card={subject && [...pack, ...picks].includes(subject) ? subject : null} />
        ),
      }}
    />
  );
}
