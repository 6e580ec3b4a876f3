import { useGameTranslation, useTable } from "../../../table/context";
import { Forecast } from "../../../table/input/Forecast";
import { useForecast } from "../../../table/input/useForecast";
import { useControls } from "../controls";
import { blowOf, costsOf } from "../gestures";
import { termsOf, useFighterNames } from "../naming";
import { type Blow, FIRST_MONSTER, placeOf } from "../view";
import css from "./MovePreview.module.css";
import { Sum } from "./Sum";

function Predicted({ blow }: { blow: Blow }) {
  const { t, i18n } = useGameTranslation();
  const { isYou } = useTable();
  const nameOf = useFighterNames();
  const { target, blocked, lethal, others } = blow;
  const chance = new Intl.NumberFormat(i18n.language, { style: "percent" }).format(blocked);
  const context = isYou(target) ? "you" : undefined;
  const notes = [
    lethal && t("outlook.lethal", { target: nameOf(target), context }),
    blocked > 0 && t("outlook.shield", { chance }),
    others.length > 0 && t("outlook.others", { others: others.map(nameOf).join(", ") }),
    blow.action.length > 0 && target < FIRST_MONSTER && t("outlook.defence"),
  ].filter(Boolean);
  return (
    <div>
      <Sum terms={blow.terms} damage={blow.damage} />
      {notes.length > 0 && <small>{notes.join(" ")}</small>}
    </div>
  );
}

/**
 * What a move would lose, and the sum of a hit, before it is made and as it lands. It keeps to the
 * edge furthest from its target.
 */
export function MovePreview() {
  const { t } = useGameTranslation();
  const { shownEvent, isYou, say } = useTable();
  const { view, question, considered } = useControls();
  const nameOf = useFighterNames();
  const [action] = considered;
  const blows = considered.flatMap((action) => blowOf(view, action) ?? []);
  const costs = new Set(considered.flatMap((action) => costsOf(view, action).map(say)));
  if (question === "defend" && view.threat) blows.push(view.threat);
  // The server plays out what has no plain sum: a card's luck, and the monsters' reply.
  const played = view.fight ? action?.[0] !== "step" : action?.[0] === "play";
  const outcomes = useForecast(played ? action : undefined);
  const harmful = outcomes.some(({ harm }) => harm.length > 0);
  const hit = shownEvent?.event.key === "hit" ? shownEvent.event.values : undefined;
  const cell = view.players[Number(hit?.target ?? blows[0]?.target ?? action?.at(-1))]?.cell;
  const low = !view.fight && typeof cell === "number" && placeOf(view, cell).y < view.size / 2;

  return (
    <div className={css.outlook} data-low={low}>
      {hit && (
        <div className={css.sums} aria-hidden="true">
          <Sum terms={termsOf(view, hit.terms)} damage={Number(hit.damage)} />
        </div>
      )}
      {blows.length > 0 && (
        <div className={css.sums} role="status" aria-label={t("outlook.title")}>
          {blows.map((blow) => (
            <Predicted key={blow.action.join()} blow={blow} />
          ))}
        </div>
      )}
      {costs.size > 0 && (
        <p className={css.sums} role="status" aria-label={t("outlook.costs")} data-costs>
          {[...costs].join(" ")}
        </p>
      )}
      {harmful && (
        <Forecast outcomes={outcomes} nameOf={nameOf} isYou={isYou} condition={() => ""} />
      )}
    </div>
  );
}
