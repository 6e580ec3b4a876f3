import { useTranslation } from "react-i18next";
import { keyOf } from "../../../table/cards/faces";
import { CommonSheet } from "../../../table/cards/input/CommonSheet";
import { Sheet, Spread } from "../../../table/cards/input/Sheet";
import { useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Buttons } from "../../../ui/Dialog";
import { PictureButton } from "../../../ui/PictureButton";
import { Card } from "../cards/Card";
import { useControls } from "../controls/useBoardControls";
import { DamageSplit } from "./DamageSplit";

/** The questions that nothing on the table can answer by being touched. */
export function Question() {
  const { view, question, inspect } = useControls();
  if (question === "mulligan") return <Mulligan />;
  if (question === "divide" && view.dividing) return <DamageSplit split={view.dividing} />;
  return <CommonSheet Card={Card} inspect={inspect} />;
}

function Mulligan() {
  const { t } = useTranslation("tragic");
  const { send, faceOf, nameOf } = useTable();
  const { view, near, offered, inspect } = useControls();
  const names = view.sides[near]?.hand?.map(({ card }) => card) ?? [];
  const count = names.filter((name) => faceOf(name)?.type === "powersource").length;
  const first = t(view.active === near ? "mulligan.first" : "mulligan.later", {
    player: nameOf(view.active),
  });
  return (
    <Sheet note={`${first} ${t("mulligan.sources", { count })}`}>
      <Spread>
        {names.map((name, place) => {
          const face = faceOf(name);
          const says = t("piece.held", { card: name, cost: face?.cost ?? 0, text: face?.text });
          return (
            <PictureButton key={keyOf(names, place)} says={says} {...inspect(name)}>
              {face && <Card face={face} />}
            </PictureButton>
          );
        })}
      </Spread>
      <Buttons>
        {offered(["mulligan"]) && (
          <Button data-live onClick={() => send(["mulligan"])}>
            {t("do.mulligan")}
          </Button>
        )}
        <Button tone="gold" data-live onClick={() => send(["keep"])}>
          {t("do.keep")}
        </Button>
      </Buttons>
    </Sheet>
  );
}
