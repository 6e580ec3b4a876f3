import { useTranslation } from "react-i18next";
import { localize } from "../../../../i18n/glossary";
import { Choice } from "../../../../ui/Choice";
import { Icon } from "../../../../ui/Icon";
import { TASKS } from "../../art/symbols";
import { SWITCHES } from "../../view";
import { useCatalogue } from "../catalogue";
import { NumberField } from "../Inputs";
import { type Plan, revise } from "./plan";
import css from "./TermsPanel.module.css";

const PLAIN_VICTORIES = { rout: "rout", turns: "damage", time: "time" };
const CHOICES = {
  rules: ["empire", "ultra"],
  opponent: ["bot:random", "bot:easy", "bot:medium", "bot:hard", "friend", "me"],
  deployment: ["alternate", "loser_first"],
  fortifications: ["free", "bought", "siege"],
};

/** How the battle is won. */
export function Victories({ plan }: { plan: Plan }) {
  const { t } = useTranslation("battles");
  const victories = [
    ...Object.entries(PLAIN_VICTORIES).map(([key, task]) => ({
      key,
      task,
      name: t(`victory.${key}`),
      about: t(`victory.${key}.about`),
    })),
    ...useCatalogue().scenarios,
  ];
  const limit = ({ turns: "turns", time: "minutes" } as const)[plan.victory];
  return (
    <section className={css.victories}>
      <Choice
        look="pictures"
        label={t("muster.victory")}
        value={plan.victory}
        options={victories.map(({ key, task, name }) => ({
          value: key,
          label: (
            <span className={css.victory}>
              <Icon outline={TASKS[task] ?? ""} /> {localize(name)}
            </span>
          ),
        }))}
        onChange={(victory) => revise({ victory })}
      />
      <div>
        <p>{localize(victories.find(({ key }) => key === plan.victory)?.about)}</p>
        {limit && (
          <NumberField
            key={limit}
            label={t(`muster.${limit}`)}
            value={plan[limit]}
            onChange={(value) => revise({ [limit]: value })}
          />
        )}
      </div>
    </section>
  );
}

/** All else that is agreed. */
export function TermsPanel({ plan }: { plan: Plan }) {
  const { t } = useTranslation("battles");

  function choice(name: keyof typeof CHOICES) {
    const words = name === "opponent" ? name : `option.${name}`;
    return (
      <Choice
        label={t(name === "opponent" ? "home.opponent" : words)}
        value={plan[name]}
        options={CHOICES[name].map((value) => ({ value, label: t(`${words}.${value}`) }))}
        onChange={(value) => revise({ [name]: value })}
      />
    );
  }

  return (
    <div className={css.terms}>
      <div>
        {choice("rules")}
        <NumberField
          label={t("armies.budget")}
          step={50}
          value={plan.budget}
          onChange={(budget) => revise({ budget })}
        />
      </div>
      {choice("opponent")}
      {choice("deployment")}
      {plan.rules === "empire" && choice("fortifications")}
      {plan.rules === "empire" && (
        <fieldset className={css.switches}>
          <legend>{t("muster.switches")}</legend>
          {SWITCHES.map((rule) => (
            <label key={rule} title={t(`switch.${rule}.about`)}>
              <input
                type="checkbox"
                checked={plan[rule]}
                onChange={({ target }) => revise({ [rule]: target.checked })}
              />
              {t(`switch.${rule}`)}
            </label>
          ))}
        </fieldset>
      )}
      <p>{t(plan.rules === "empire" ? "terms.reconstruction" : "about.rules.ultra")}</p>
    </div>
  );
}
