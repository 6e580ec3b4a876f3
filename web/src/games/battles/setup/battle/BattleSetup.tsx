import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../../../api/client";
import { createTable } from "../../../../api/seats";
import { useDebouncedQuery } from "../../../../api/useDebouncedQuery";
import { navigate } from "../../../../browser/router";
import { useStored } from "../../../../browser/stored";
import { ClockChoice, clockFor } from "../../../../table/setup/ClockChoice";
import { Button } from "../../../../ui/Button";
import { clamp } from "../../geometry";
import { ArmyPicture } from "../armies/ArmyPicture";
import { readyArmies, readyFields, useCatalogue } from "../catalogue";
import { FieldPicture } from "../fields/FieldPicture";
import { armyFiles, fieldFiles } from "../files/FileStore";
import { withHeading } from "../lines";
import { Page } from "../Page";
import page from "../Page.module.css";
import { reasonsIn, Verdict } from "../Problems";
import { checkArmy, checkLayout, tryBattle } from "../server";
import css from "./BattleSetup.module.css";
import { type Battle, battleOf, outOfSpan, uploaded } from "./options";
import { Picker, useChoices } from "./Picker";
import { DRAFT, fortificationsOf, type Plan, plans, revise } from "./plan";
import { TermsPanel, Victories } from "./TermsPanel";

interface Question {
  battle: Battle;
  texts: (string | null)[];
  layout: string;
  budget: number;
  fortifications: ReturnType<typeof fortificationsOf>;
}

/** The trial decides whether the battle can start. The reports only say more about why not. */
function inspect({ battle, texts, ...terms }: Question) {
  // As at the table, it is the second army that must give way to the first.
  const armies = texts.map((text, seat) =>
    text === null ? null : checkArmy({ ...terms, text, seat, against: (seat && texts[0]) || "" }),
  );
  return Promise.all([tryBattle(battle), checkLayout(terms.layout), Promise.all(armies)]);
}

/** The terms, the two armies and the battlefield. */
export function BattleSetup() {
  const { t } = useTranslation("battles");
  const catalogue = useCatalogue();
  const plan = useStored(plans);
  const armies = useChoices(armyFiles, readyArmies(catalogue));
  const fields = useChoices(fieldFiles, readyFields(catalogue));
  const starting = useMutation({ mutationFn: start });

  const { budget, victory } = plan;
  const fortifications = fortificationsOf(plan);
  const scenario = catalogue.scenarios.find(({ key }) => key === victory);
  const usual = fortifications === "siege" ? "citadel" : scenario?.battlefield;
  const field = fields.find(plan.field) ?? fields.find(`ready:${usual}`) ?? fields.ready[0];
  const picked = plan.armies.map(armies.find);
  const texts = picked.map((host) => host?.text ?? null);
  const [least = 0, most = 0] = catalogue.budget_span;
  const battle = battleOf(plan, picked, field);
  const question = {
    battle,
    texts,
    layout: field?.text ?? "",
    budget: clamp(budget, least, most),
    fortifications,
  };
  const { last, fresh, failure } = useDebouncedQuery("battle", inspect, question);
  const [barred, layoutReport, reports] = last?.answer ?? [];

  const titles = [0, 1].map((seat) =>
    t(`muster.army.${plan.opponent === "me" ? "seat" : "own"}.${seat}`),
  );
  const details = [
    ...outOfSpan(last?.question.battle ?? battle, catalogue).map(({ name, ...span }) => ({
      text: t(`muster.bad_${name}`, span),
    })),
    ...titles.flatMap((title, seat) =>
      reasonsIn(reports?.[seat]?.text ?? "", reports?.[seat]?.problems ?? [], title),
    ),
    ...reasonsIn(
      last?.question.layout ?? "",
      layoutReport?.problems ?? [],
      t("option.battlefield"),
    ),
  ];
  const refused = details.length > 0 ? details : [{ text: barred ?? "" }];
  const reasons = last && (barred ? refused : []);

  const clocked = plan.opponent === "friend" && victory !== "time";

  /** The draft is the player's own army, unless it has been picked for the enemy. */
  function build(seat: number) {
    const [own, other] = [seat, 1 - seat].map((side) => plan.armies[side] === DRAFT);
    if (other || (seat > 0 && !own)) {
      const blank = withHeading(armyFiles.outlines.of(armyFiles.blank), "Budget", [
        question.budget,
      ]);
      armyFiles.open(armyFiles.written(blank));
    }
    navigate(`/battles/armies?seat=${seat}`);
  }

  async function start({ opponent }: Plan) {
    const options = await uploaded(battle);
    const seats = ["me", opponent];
    await createTable({ game: "battles", options, seats, clock: clocked ? clockFor(seats) : null });
  }

  return (
    <Page name="muster" busy={!fresh && !failure}>
      <div className={css.setup}>
        {titles.map((title, seat) => {
          const report = picked[seat] && reports?.[seat];
          const spent = report?.ground ? { cost: report.cost + report.ground, budget } : undefined;
          return (
            <Picker
              key={title}
              title={title}
              seat={seat}
              choices={armies}
              shown={picked[seat]}
              Picture={ArmyPicture}
              note={spent && t("muster.with_ground", spent)}
              onMake={() => build(seat)}
              onPick={(pick) => {
                const made = catalogue.ready.find(({ key }) => pick === `ready:${key}`)?.budget;
                const alone = !picked[1 - seat] && fortifications === "free";
                const next = made && (alone || made > budget) ? made : budget;
                revise({ armies: plan.armies.with(seat, pick), budget: next });
              }}
            />
          );
        })}
        <Picker
          title={t("option.battlefield")}
          choices={fields}
          shown={field}
          Picture={FieldPicture}
          onMake={() => navigate("/battles/fields")}
          onPick={(pick) => revise({ field: pick })}
        />
        <Victories plan={plan} />
      </div>
      <aside className={css.aside}>
        <TermsPanel plan={plan} />
        {clocked && <ClockChoice />}
        <Verdict
          reasons={reasons}
          fresh={fresh}
          failure={failure || (starting.variables === plan ? messageOf(starting.error) : "")}
          fine={t("muster.fine")}
        />
        <Button
          className={page.onward}
          tone="gold"
          disabled={starting.isPending || (fresh && Boolean(reasons?.length))}
          onClick={() => starting.mutate(plan)}
        >
          {t("muster.start")}
        </Button>
      </aside>
    </Page>
  );
}
