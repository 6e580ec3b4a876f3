import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Message } from "../../../api/client";
import { useTable } from "../../../table/context";
import { useInspection } from "../../../table/input/useInspection";
import { useKeys } from "../../../table/input/useKeys";
import { Answer, PromptBar } from "../../../table/panels/PromptBar";
import { Button } from "../../../ui/Button";
import { Buttons, Dialog } from "../../../ui/Dialog";
import { Inspector } from "../cards/Inspector";
import { Layout } from "../Layout";
import { type BerserkView, useView } from "../view";
import { Budget } from "./Budget";
import css from "./Budget.module.css";
import { Offer } from "./Offer";
import { without } from "./plan";
import { Roster } from "./Roster";
import { usePlan } from "./usePlan";

/** The terms on which one more of a card could join. Of equal cards, the last is the free one. */
function termsOf({ recruiting }: BerserkView, card: string | null) {
  return recruiting?.hand.findLast((held) => held.card === card && !held.recruited);
}

/** A touch adds a card to the squad or takes it out, and nothing is sent until it is confirmed. */
export function Recruitment() {
  const { t } = useTranslation("berserk");
  const { send, say, faceOf } = useTable();
  const { view: real, question } = useView();
  const { view, plan, edit, clear, complete, confirm, busy, failure } = usePlan();
  const { subject, inspect } = useInspection<string>();
  const [refusal, setRefusal] = useState<Message>();
  const [redealing, setRedealing] = useState(false);
  useKeys({ Escape: () => setRefusal(undefined) });

  const { recruiting } = view;
  const hand = real.recruiting?.hand ?? [];
  const cards = hand.map(({ card }) => card);
  const joined = (slot: number) => hand[slot]?.recruited || plan.some((one) => one.slot === slot);
  const squad = cards.filter((_, slot) => joined(slot));
  const looked = subject !== null && cards.includes(subject) ? subject : null;
  const terms = termsOf(view, looked);

  /** Do something, unless there is a reason not to: then say the reason. */
  const unless = (reason: Message | null | undefined, act: () => void) => () => {
    setRefusal(reason ?? undefined);
    if (!reason) act();
  };

  function toggle(card: string, slot: number) {
    edit(({ plan, view }) => {
      if (plan.some((entry) => entry.slot === slot)) return without(plan, slot);
      const reason = termsOf(view, card)?.refusal ?? undefined;
      setRefusal(reason);
      return reason ? undefined : [...plan, { slot, action: ["recruit", card] }];
    });
  }

  function propsOf(card: string, slot: number) {
    const barred = !joined(slot) && Boolean(termsOf(view, card)?.refusal);
    const open = question === "recruit" && !hand[slot]?.recruited;
    return {
      ...inspect(card),
      "data-live": open,
      "aria-pressed": joined(slot),
      "aria-disabled": barred,
      onClick: open ? unless(null, () => toggle(card, slot)) : undefined,
    };
  }

  function surcharge(card: string, slot: number) {
    const { gold = 0, silver = 0, refusal } = termsOf(view, card) ?? {};
    const count = gold + silver - (faceOf(card)?.cost ?? 0);
    return !joined(slot) && !refusal && count > 0 && t("recruit.surcharge", { count });
  }

  const early = question === "redeal" || question === "show";
  const noRedeal = real.recruiting?.redeal_refusal;
  return (
    <Layout
      busy={busy}
      parts={{
        cards: <Offer label={t("zone.deal")} cards={cards} propsOf={propsOf} tag={surcharge} />,
        tray: recruiting && (
          <div className={css.summary}>
            <Budget recruiting={recruiting} price={terms?.refusal ? undefined : terms} />
            <Roster
              title={t("recruit.squad", { count: squad.length })}
              hint={t("recruit.hint")}
              cards={squad}
              inspect={inspect}
            />
          </div>
        ),
        prompt: early ? (
          <PromptBar>
            {real.asking?.options.map(({ action, label }) => (
              <Answer key={action.join()} onClick={() => send(action)}>
                {say(label)}
              </Answer>
            ))}
          </PromptBar>
        ) : (
          <PromptBar refusal={failure ?? refusal}>
            {plan.length > 0 ? (
              <Answer tone="plain" onClick={unless(null, clear)}>
                {t("plan.clear")}
              </Answer>
            ) : (
              !view.draft && (
                <Answer
                  tone="plain"
                  aria-disabled={Boolean(noRedeal)}
                  onClick={unless(noRedeal, () => setRedealing(true))}
                >
                  {t("recruit.redeal")}
                </Answer>
              )
            )}
            <Answer
              tone="plain"
              onClick={unless(null, () =>
                complete(hand.map(({ card, recruited }) => (recruited ? null : card))),
              )}
            >
              {t("recruit.for_me")}
            </Answer>
            <Answer
              aria-disabled={Boolean(recruiting?.done_refusal)}
              onClick={unless(recruiting?.done_refusal, confirm)}
            >
              {t("recruit.confirm")}
            </Answer>
          </PromptBar>
        ),
        inspector: <Inspector card={looked} refusal={terms?.refusal} />,
      }}
    >
      {redealing && (
        <Dialog title={t("recruit.redeal_title")} onClose={() => setRedealing(false)}>
          <p>{t("recruit.redeal_text", { count: recruiting?.redeals })}</p>
          <Buttons>
            <Button onClick={() => setRedealing(false)} data-first>
              {t("recruit.keep")}
            </Button>
            <Button
              tone="gold"
              onClick={() => {
                setRedealing(false);
                send(["redeal"]);
              }}
            >
              {t("recruit.redeal_confirm")}
            </Button>
          </Buttons>
        </Dialog>
      )}
    </Layout>
  );
}
