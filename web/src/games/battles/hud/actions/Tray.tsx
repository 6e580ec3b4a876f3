import { useTranslation } from "react-i18next";
import { localize } from "../../../../i18n/glossary";
import { useTable } from "../../../../table/context";
import { useControls } from "../../controls/context";
import { ActionButtons } from "./ActionButtons";
import { Artifacts } from "./Artifacts";
import { Chip } from "./Chip";
import { Exchanges } from "./Exchanges";
import { Facts } from "./Facts";
import { Fights } from "./Fights";
import { Orders } from "./Orders";
import { Targeting } from "./Targeting";
import css from "./Tray.module.css";
import { Units } from "./Units";

/** The row under the table, with whatever the question offers to choose from. */
export function Tray() {
  const { t } = useTranslation("battles");
  const { say, send } = useTable();
  const { view, question, options, selection, hovered, moving, orders, restForMe } = useControls();
  const held =
    selection.ids.length === 1 && !selection.offered && !selection.waiting
      ? view.pieces[selection.ids[0] ?? -1]
      : undefined;

  function contents() {
    if (moving && held) {
      return (
        <>
          <Facts piece={held} />
          <ActionButtons piece={held} />
        </>
      );
    }
    if (moving || question === "shooting") {
      return (
        <>
          {question === "manoeuvre" && <Orders />}
          {view.asking?.prompt.key.startsWith("ask.deploy_") && (
            <Chip label={t("deploy.rest")} note={t("deploy.rest.note")} onClick={restForMe} />
          )}
          <Units />
          {orders.takeBack && <Chip label={t("orders.take_back")} onClick={orders.takeBack} />}
          <Artifacts />
          {moving ? <Exchanges /> : <Targeting />}
        </>
      );
    }
    if (question === "fights" || question === "duels") return <Fights />;
    if (question === "spell" || question === "prisoner") {
      return options.flatMap(({ action, label }) => {
        const piece = view.pieces[Number(action[1])];
        return piece
          ? [<Chip key={piece.id} piece={piece} label={say(label)} onClick={() => send(action)} />]
          : [];
      });
    }
    const looked = view.pieces[hovered ?? -1] ?? held;
    return looked ? (
      <Facts piece={looked} />
    ) : (
      <p>{localize(view.terms?.about || view.battlefield.about)}</p>
    );
  }

  return (
    <section className={css.tray} aria-label={t("tray.label")}>
      {contents()}
    </section>
  );
}
