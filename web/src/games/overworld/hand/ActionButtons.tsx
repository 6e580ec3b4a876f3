import { useGameTranslation } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import css from "./ActionButtons.module.css";

const ON_THE_MAP = ["attack", "charge", "shoot", "explore", "trade", "craft"];
const IN_A_FIGHT = ["attack", "charge", "shoot", "guard"];
const PICTURES: Record<string, string> = {
  attack: "attack",
  charge: "bow",
  shoot: "arrow",
  explore: "chest",
  trade: "village",
  craft: "anvil",
  guard: "defence",
};

/** What a player may do besides playing a card. Each that cannot be done says why. */
export function ActionButtons() {
  const { t } = useGameTranslation();
  const { view, near, offers, held, aiming, offered, begin, open, release } = useControls();

  function touch(verb: string) {
    const refusal = offers?.deeds[verb]?.refusal;
    release();
    if (!offers || held.deed === verb) return;
    if (refusal) aiming.refuse(refusal);
    else if (verb === "craft" || verb === "explore") open(verb);
    else begin(verb);
  }

  return (
    <div className={css.actions}>
      {(view.fight?.seat === near ? IN_A_FIGHT : ON_THE_MAP).map((verb) => {
        const ready = verb === "craft" ? offered([verb]) : offers?.deeds[verb]?.refusal === null;
        return (
          <Button
            key={verb}
            data-deed={verb}
            data-live={ready}
            data-dim={!ready}
            aria-pressed={held.deed === verb}
            onClick={() => touch(verb)}
          >
            <Sprite of={PICTURES[verb] ?? verb} />
            {t(`deed.${verb}`)}
          </Button>
        );
      })}
    </div>
  );
}
