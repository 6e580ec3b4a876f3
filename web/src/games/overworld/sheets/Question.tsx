import { localize } from "../../../i18n/glossary";
import { useGameTranslation, useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Buttons, Dialog } from "../../../ui/Dialog";
import { PictureButton } from "../../../ui/PictureButton";
import { Sprite } from "../art/Sprite";
import { useControls } from "../controls";
import { Card } from "../hand/Card";
import { buildingAt } from "../view";
import { Challenge } from "./Challenge";
import css from "./Question.module.css";

/** The last look at a building before going in. */
export function Exploring() {
  const { t } = useGameTranslation();
  const { view, near, act, release } = useControls();
  const building = buildingAt(view, view.players[near]?.cell);
  if (!building) return null;
  return (
    <Dialog title={localize(view.sites[building.site]?.name)} onClose={release}>
      <Sprite of={building.site} className={css.portrait} />
      <Challenge challenge={building} full />
      <Buttons>
        <Button tone="gold" onClick={() => act(["explore"])} data-first>
          {t("site.go_in")}
        </Button>
        <Button onClick={release}>{t("site.stay_out")}</Button>
      </Buttons>
    </Dialog>
  );
}

/** The questions that are not about the map: a mine's minerals, and the places found in it. */
export function Question() {
  const { t } = useGameTranslation();
  const { say } = useTable();
  const { view, question, act } = useControls();
  const { place, asking } = view;
  const options = asking?.options ?? [];

  if (question === "choose") {
    return (
      <section className={css.sheet} aria-label={t("question.title")}>
        <h2>{t("question.minerals")}</h2>
        <div className={css.cards}>
          {options.map(({ action, label }) => (
            <PictureButton
              key={action.join()}
              says={say(label)}
              data-live
              onClick={() => act(action)}
            >
              <Card card={String(action[1])} />
            </PictureButton>
          ))}
        </div>
      </section>
    );
  }
  if (question !== "place" || !place) return null;
  return (
    <section className={css.sheet} aria-label={t("question.title")}>
      <h2>
        <Sprite of={place.site} /> {localize(view.sites[place.site]?.name)}
      </h2>
      <Challenge challenge={place} full />
      <Buttons>
        {options.map(({ action, label }) => (
          <Button
            key={action.join()}
            tone={action[0] === "leave" ? "plain" : "gold"}
            data-live
            onClick={() => act(action)}
          >
            {say(label)}
          </Button>
        ))}
      </Buttons>
    </section>
  );
}
