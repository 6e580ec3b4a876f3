import { useTranslation } from "react-i18next";
import { localize } from "../../../../i18n/glossary";
import { Button } from "../../../../ui/Button";
import { Buttons, Dialog } from "../../../../ui/Dialog";
import { useControls } from "../../controls/context";
import { unitName } from "../../view";
import { Card } from "../magic/Card";
import css from "./Artifacts.module.css";
import { Chip } from "./Chip";

/** The artifacts that could be used now. */
export function Artifacts() {
  const { t } = useTranslation("battles");
  const { view, offered, showArtifact } = useControls();
  return view.pieces.map(
    (keeper) =>
      keeper.artifact &&
      offered(["use", keeper.id]) && (
        <Chip
          key={keeper.id}
          label={localize(keeper.artifact.name)}
          note={t("artifact.of", { squad: unitName(keeper) })}
          onClick={() => showArtifact(keeper.id)}
        />
      ),
  );
}

/** An artifact is read before it is spent. */
export function ArtifactDialog() {
  const { t } = useTranslation("battles");
  const { keeper, showArtifact, draft } = useControls();
  if (!keeper?.artifact) return null;
  const close = () => showArtifact();
  return (
    <Dialog title={t("artifact.title", { squad: unitName(keeper) })} onClose={close}>
      <div className={css.card}>
        <Card card={keeper.artifact} />
      </div>
      <p>{t(draft.edits.length > 0 ? "artifact.confirms" : "artifact.once")}</p>
      <Buttons>
        <Button
          tone="gold"
          onClick={() => {
            close();
            draft.commit(["use", keeper.id]);
          }}
        >
          {t("artifact.use")}
        </Button>
        <Button onClick={close} data-first>
          {t("artifact.keep")}
        </Button>
      </Buttons>
    </Dialog>
  );
}
