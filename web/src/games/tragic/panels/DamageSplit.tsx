import { useTranslation } from "react-i18next";
import type { Schemas } from "../../../api/client";
import { localize } from "../../../i18n/glossary";
import { Sheet } from "../../../table/cards/input/Sheet";
import { useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Buttons } from "../../../ui/Dialog";
import { division, unshared } from "../controls/runs";
import { useControls } from "../controls/useBoardControls";
import { UnitFace } from "../field/UnitToken";
import { findUnit, healthOf, type Unit } from "../view";
import css from "./DamageSplit.module.css";

/** Sharing an attacker's damage among its blockers. */
export function DamageSplit({ split }: { split: Schemas["TragicSplit"] }) {
  const { t } = useTranslation("tragic");
  const { send } = useTable();
  const { view, plan, advise } = useControls();
  const left = unshared(split, plan);
  const blockers = split.blockers.flatMap((id) => findUnit(view, id) ?? []);
  return (
    <Sheet note={t("shares.how")}>
      <div className={css.shares}>
        {blockers.map((unit) => (
          <Share key={unit.id} unit={unit} left={left} />
        ))}
      </div>
      <Buttons>
        <Button data-live onClick={advise}>
          {t("table.choose_for_me")}
        </Button>
        <Button
          tone="red"
          data-live={left === 0}
          aria-disabled={left > 0}
          onClick={() => left === 0 && send(...division(split, plan))}
        >
          {left > 0 ? t("shares.left", { count: left }) : t("shares.confirm")}
        </Button>
      </Buttons>
    </Sheet>
  );
}

function Share({ unit, left }: { unit: Unit; left: number }) {
  const { t } = useTranslation("tragic");
  const { plan, assign, inspect } = useControls();
  const { id, card } = unit;
  const share = plan[id] ?? 0;
  const enough = Math.min(healthOf(unit), share + left);

  function stepper(by: number, name: string, sign: string) {
    const possible = by > 0 ? left > 0 : share > 0;
    return (
      <Button
        data-live={possible}
        aria-disabled={!possible}
        aria-label={t(name, { card })}
        onClick={() => possible && assign(id, share + by)}
      >
        {sign}
      </Button>
    );
  }

  return (
    <fieldset className={css.share} aria-label={localize(card)} data-share={id}>
      <button
        type="button"
        data-live
        aria-label={t("shares.enough", { card })}
        aria-pressed={share >= healthOf(unit)}
        {...inspect(id)}
        onClick={() => assign(id, share < enough ? enough : 0)}
      >
        <UnitFace unit={unit} />
      </button>
      {stepper(-1, "shares.less", "−")}
      <output>{share}</output>
      {stepper(1, "shares.more", "+")}
    </fieldset>
  );
}
