import { useTranslation } from "react-i18next";
import { Button } from "../../app/Button";
import { Buttons } from "../../app/Dialog";
import { keyOf } from "../../table/cards/faces";
import { CommonSheet, Sheet, Spread } from "../../table/cards/Sheet";
import { useTable } from "../../table/context";
import { Card } from "./Card";
import { useControls } from "./controls";
import { Shares } from "./Shares";

/** The questions that nothing on the table can answer by being touched. */
export function Question() {
  const { view, question } = useControls();
  if (question === "mulligan") return <Mulligan />;
  if (question === "divide" && view.dividing) return <Shares split={view.dividing} />;
  return <CommonSheet question={question} Card={Card} />;
}

function Mulligan() {
  const { t } = useTranslation("tragic");
  const { send, faceOf, nameOf } = useTable();
  const { view, near, offered } = useControls();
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
          return <div key={keyOf(names, place)}>{face && <Card face={face} />}</div>;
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
