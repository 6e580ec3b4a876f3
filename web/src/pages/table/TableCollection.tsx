import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { call, type Schemas, type TableState } from "../../api/client";
import { setting } from "../../workshop/changes";
import { remembering } from "../../workshop/published/changes";
import { useCollections, useReading } from "../../workshop/published/collections";
import { Reading } from "../../workshop/published/Reading";
import { workspaceOf } from "../../workshop/storage";

/** Tells a friend of a table's collection, and opens the workshop at it, in another tab. */
export function TableCollection({ state: { id, game } }: { state: TableState }) {
  const { t } = useTranslation();
  const { collections } = useCollections(game);
  const { data: used } = useQuery({
    queryKey: ["table's collection", id],
    queryFn: () => call<Schemas["CollectionInfo"] | null>(`/tables/${id}/collection`),
  });
  const { progress } = useReading(game, used?.id);
  if (!used) return null;

  function choose({ id, name: given }: Schemas["CollectionInfo"]) {
    const workspace = workspaceOf(game);
    let name = collections.find((one) => one.id === id)?.name;
    if (!name) {
      name = given;
      for (let n = 2; collections.some((one) => one.name === name); n++) name = `${given} (${n})`;
      workspace.update(remembering({ id, name }));
    }
    workspace.update(setting({ collection: name, open: "" }));
  }

  return (
    <>
      <p>
        {t("join.collection", { name: used.name })}{" "}
        <a
          href={`/workshop/${game}/decks`}
          target="_blank"
          rel="noreferrer"
          onClick={() => choose(used)}
          onAuxClick={() => choose(used)}
        >
          {t("join.build")}
        </a>
      </p>
      {progress && !progress.ready && <Reading progress={progress} />}
    </>
  );
}
