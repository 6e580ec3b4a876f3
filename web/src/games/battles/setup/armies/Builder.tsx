import engines from "icon:cannon";
import forts from "icon:castle";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { messageOf } from "../../../../api/client";
import { useDebouncedQuery } from "../../../../api/useDebouncedQuery";
import { navigate } from "../../../../browser/router";
import { useStored } from "../../../../browser/stored";
import { localize } from "../../../../i18n/glossary";
import { Button } from "../../../../ui/Button";
import { Choice } from "../../../../ui/Choice";
import { Icon } from "../../../../ui/Icon";
import { CRESTS } from "../../art/symbols";
import { useChoices } from "../battle/Picker";
import { ANY, DRAFT, fortificationsOf, plans, revise } from "../battle/plan";
import { readyArmies, useCatalogue } from "../catalogue";
import { armyFiles } from "../files/FileStore";
import { Sidebar } from "../files/Sidebar";
import { Toolbar } from "../files/Toolbar";
import { useDraft } from "../files/useDraft";
import { NumberField } from "../Inputs";
import { headingOf, withHeading } from "../lines";
import { Page } from "../Page";
import page from "../Page.module.css";
import { reasonsIn, Verdict } from "../Problems";
import { type ArmyReport, checkArmy, type Ware } from "../server";
import { ArmyPicture } from "./ArmyPicture";
import css from "./Builder.module.css";
import { boughtOf, emblemOf, purchasesOf, withChange } from "./buying";
import { Sheet } from "./Sheet";
import { Stepper } from "./Stepper";

const categoryOf = ({ army, sheets }: Ware) => army || (sheets.length > 0 ? "engines" : "forts");

/** The army builder: the sheets to buy from, and the list of what has been bought. */
export function Builder() {
  const { t } = useTranslation("battles");
  const catalogue = useCatalogue();
  const draft = useDraft(armyFiles);
  const plan = useStored(plans);
  // The Battle page says which side it is being built for.
  const asked = new URLSearchParams(location.search).get("seat");
  const seat = asked ? Number(asked === "1") : Math.max(plan.armies.indexOf(DRAFT), 0);
  const opposite = useChoices(armyFiles, readyArmies(catalogue)).find(plan.armies[1 - seat] ?? ANY);
  const rival = opposite?.id === DRAFT ? undefined : opposite;
  const against = (asked && rival?.text) || "";
  const { last, fresh, failure } = useDebouncedQuery("army", checkArmy, {
    text: draft.text,
    against,
  });
  const [chosen, setChosen] = useState<string>();
  const filling = useMutation({ mutationFn: fill });
  const report = last?.answer;
  const purchases = purchasesOf(catalogue, draft.lines);
  const categories = [
    ...catalogue.armies.map(({ key, name }) => ({ key, name, icon: CRESTS[key] ?? "" })),
    { key: "engines", name: t("armies.engines"), icon: engines },
    { key: "forts", name: t("option.fortifications"), icon: forts },
  ];
  const category = chosen ?? categories[0]?.key;

  const change = (ware: Ware) => (by: 1 | -1) => draft.edit((lines) => withChange(lines, ware, by));

  /** Gives whether the army was full already. */
  async function fill(text: string): Promise<boolean> {
    const filled = await checkArmy({ text, against, fill: true });
    await armyFiles.outlines.fetch([filled.text]);
    // What was bought meanwhile is not thrown away.
    if (armyFiles.get().draft === text) draft.write(filled.text);
    return filled.text === text;
  }
  const fillNote = filling.data ? t("armies.full") : messageOf(filling.error);

  function fight({ budget }: ArmyReport) {
    const fortified = purchases.some(({ ware }) => categoryOf(ware) === "forts");
    const other = plan.armies[1 - seat] ?? ANY;
    const armies = [other, other].map((pick) => (pick === DRAFT ? ANY : pick)).with(seat, DRAFT);
    const fortifications = fortificationsOf(plan) === "free" ? "bought" : plan.fortifications;
    revise({
      armies,
      budget: rival ? Math.max(budget, plan.budget) : budget,
      ...(fortified && { rules: "empire", fortifications }),
    });
    navigate("/battles/muster");
  }

  const problems = report?.problems ?? [];
  const tools = (
    <Toolbar
      draft={draft}
      problems={problems}
      ready={readyArmies(catalogue)}
      Picture={ArmyPicture}
      check={(text) => checkArmy({ text })}
    />
  );
  return (
    <Page
      name="armies"
      tools={tools}
      busy={filling.isPending || ((!fresh || draft.unread) && !failure)}
    >
      <div className={css.shop}>
        <Choice
          look="pictures"
          label={t("armies.shelves")}
          value={category}
          options={categories.map(({ key, name, icon }) => ({
            value: key,
            label: (
              <span className={css.category} data-army={key}>
                <Icon outline={icon} /> {localize(name)}
              </span>
            ),
          }))}
          onChange={setChosen}
        />
        <div key={category} className={css.sheets}>
          {catalogue.wares
            .filter((ware) => categoryOf(ware) === category)
            .map((ware) => (
              <Sheet
                key={ware.key}
                ware={ware}
                copies={boughtOf(draft.lines, ware).copies}
                onChange={change(ware)}
              />
            ))}
        </div>
        {report && (
          <a className={css.running} href="#ledger" data-over={report.cost > report.budget}>
            {t("armies.total", { cost: report.cost, budget: report.budget })}
            <span>{t("armies.to_ledger")}</span>
          </a>
        )}
      </div>
      <Sidebar
        draft={draft}
        head={
          <div className={css.purse}>
            {report && <Total report={report} />}
            <NumberField
              label={t("armies.budget")}
              step={50}
              value={headingOf(draft.lines, "Budget")?.numbers[0] ?? report?.budget ?? 0}
              disabled={draft.unread}
              onChange={(budget) =>
                draft.edit((lines) => withHeading(lines, "Budget", [budget]), "budget")
              }
            />
          </div>
        }
        foot={
          <>
            <Verdict
              reasons={report && reasonsIn(report.text, problems)}
              fresh={fresh}
              failure={failure || (filling.variables === draft.text ? fillNote : "")}
              fine={t("armies.fine")}
            />
            <Button onClick={() => filling.mutate(draft.text)} disabled={filling.isPending}>
              {t("armies.fill")}
            </Button>
            <Button
              className={page.onward}
              tone="gold"
              disabled={!report || problems.length > 0}
              onClick={() => report && fight(report)}
            >
              {t(seat ? "armies.fight_against" : "armies.fight")}
            </Button>
          </>
        }
      >
        {purchases.length === 0 && <p className={css.empty}>{t("armies.empty")}</p>}
        <ul className={css.purchases}>
          {purchases.map(({ found, copies, ware }) => (
            <li
              key={ware.key}
              data-army={ware.army}
              data-faulty={problems.some((p) => found.some(({ line }) => line === p.line))}
            >
              <Icon outline={emblemOf(ware)} />
              <span>
                <b>{localize(ware.name)}</b>{" "}
                <small>
                  {t("armies.points", { count: copies * ware.cost })}
                  {report?.idle.includes(ware.key) && <em> · {t("armies.idle")}</em>}
                </small>
              </span>
              <Stepper ware={ware} copies={copies} onChange={change(ware)} />
            </li>
          ))}
        </ul>
      </Sidebar>
    </Page>
  );
}

function Total({ report: { cost, budget, dice } }: { report: ArmyReport }) {
  const { t } = useTranslation("battles");
  return (
    <p data-over={cost > budget}>
      <b>{t("armies.total", { cost, budget })}</b>
      <span style={{ backgroundSize: `${Math.min((100 * cost) / budget, 100)}%` }} />
      <small>
        {t(cost > budget ? "armies.over" : "armies.left", { count: Math.abs(budget - cost) })} ·{" "}
        {t("armies.dice", { count: dice })}
      </small>
    </p>
  );
}
