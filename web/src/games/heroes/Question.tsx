import swap from "icon:cycle";
import { useTranslation } from "react-i18next";
import { CommonSheet } from "../../table/cards/input/CommonSheet";
import { Sheet, Spread } from "../../table/cards/input/Sheet";
import { useTable } from "../../table/context";
import { Button } from "../../ui/Button";
import { Buttons } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { PictureButton } from "../../ui/PictureButton";
import { Card } from "./cards/Card";
import { useControls } from "./controls";

/** The questions that nothing on the table can answer by being touched. */
export function Question() {
  const { question, inspect } = useControls();
  if (question === "mulligan") return <Mulligan />;
  return <CommonSheet Card={Card} inspect={inspect} />;
}

function Mulligan() {
  const { t } = useTranslation("heroes");
  const { send, faceOf, chooseForMe } = useTable();
  const { view, inspect, marked, toggle } = useControls();
  const hand = view.sides[view.seat ?? 0]?.hand ?? [];
  const replacements = marked.map((place) => ["replace", hand[place]?.card ?? ""]);
  return (
    <Sheet note={t(view.active === view.seat ? "mulligan.first" : "mulligan.second")}>
      <Spread>
        {[...hand.entries()].map(([place, { card }]) => {
          const face = faceOf(card);
          return (
            <PictureButton
              key={place}
              data-live
              says={t("do.replace", { card })}
              aria-pressed={marked.includes(place)}
              {...inspect(card)}
              onClick={() => toggle(place)}
            >
              {face && <Card face={face} />}
              {marked.includes(place) && <Icon outline={swap} />}
            </PictureButton>
          );
        })}
      </Spread>
      <Buttons>
        <Button data-live onClick={chooseForMe}>
          {t("table.choose_for_me")}
        </Button>
        <Button tone="gold" data-live onClick={() => send(...replacements, ["keep"])}>
          {marked.length ? t("confirm.replace", { count: marked.length }) : t("do.keep")}
        </Button>
      </Buttons>
    </Sheet>
  );
}
