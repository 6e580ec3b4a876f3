import { useState } from "react";
import { call, fetchFile, messageOf, type Schemas } from "../../api/client";
import { useSharedMutation } from "../../api/queries";
import { download } from "../../browser/download";
import { wordErrors } from "../../i18n/errors";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { FileButton } from "../../ui/FileButton";
import { Alert } from "../../ui/Page";
import { setting } from "../changes";
import { usePhrases, useWorkshop, WorkshopContext } from "../context";
import { Problems } from "../Problems";
import shared from "../Workshop.module.css";
import { keyOf, type Rewording } from "../workspace";
import { PoolChoice } from "./Collections";
import { rewording } from "./changes";
import { asSent, useCollections } from "./collections";
import { Reading } from "./Reading";
import { CardReading } from "./Reword";
import { type Published, usePublished } from "./usePublished";

const MOST_FOUND = 12;

/** The card editor's part for published cards: the player's rewordings, and their file. */
export function Rewordings() {
  const t = usePhrases();
  const workshop = useWorkshop();
  const { game, workspace, change } = workshop;
  const { collections, supported } = useCollections(game);
  const name = (collections.find((one) => one.name === workspace.collection) ?? collections[0])
    ?.name;
  const { published, progress, failure } = usePublished(game, name, workspace.rewordings);
  if (!supported) return null;
  return (
    <section className={shared.part} aria-label={t("rewordings.name")}>
      <h2>{t("rewordings.title", { count: workspace.rewordings.length })}</h2>
      <p className={shared.note}>{t("rewordings.about")}</p>
      <div className={shared.tools}>
        <PoolChoice
          published
          value={name ?? ""}
          onChange={(collection) => change(setting({ collection }))}
        />
      </div>
      {name && !published?.whole && !failure && <Reading progress={progress} />}
      <Alert text={failure} />
      {published && (
        <WorkshopContext value={{ ...workshop, published }}>
          <Reworded published={published} />
        </WorkshopContext>
      )}
      {(name || workspace.rewordings.length > 0) && <RewordingsFile />}
    </section>
  );
}

/** The cards that the player has reworded, or those that a search finds. */
function Reworded({ published }: { published: Published }) {
  const t = usePhrases();
  const { workspace } = useWorkshop();
  const [words, setWords] = useState("");
  const [open, setOpen] = useState("");
  const own = new Set([
    ...workspace.rewordings.map((r) => r.id),
    ...Object.keys(workspace.retyped),
  ]);
  const [cards, wanted] = [[...published.cards.values()], keyOf(words)];
  const shown = wanted
    ? cards.filter(({ face }) => keyOf(face.name).includes(wanted)).slice(0, MOST_FOUND)
    : cards.filter(({ ids }) => ids.some((id) => own.has(id)));
  const card = published.cards.get(open);
  return (
    <>
      <Field label={t("rewordings.find")}>
        <input type="search" value={words} onChange={({ target }) => setWords(target.value)} />
      </Field>
      {wanted && shown.length === 0 && <p className={shared.note}>{t("filter.none")}</p>}
      <div className={shared.tools}>
        {shown.map(({ id, face }) => (
          <Button key={id} className={shared.long} onClick={() => setOpen(face.name)}>
            {face.name}
          </Button>
        ))}
      </div>
      {published.problems.length > 0 && <Problems reasons={wordErrors(published.problems)} />}
      {card && <CardReading card={card} onClose={() => setOpen("")} />}
    </>
  );
}

function RewordingsFile() {
  const t = usePhrases();
  const { game, workspace, change } = useWorkshop();
  const [file, setFile] = useState<Schemas["RewordingsFile"]>();
  const { mutate, isPending, error } = useSharedMutation();
  const held = new Map(workspace.rewordings.map(({ id, text }) => [id, text]));
  const rows = (file?.rows ?? []) as Rewording[];
  const differing = rows.filter(({ id, text }) => held.has(id) && held.get(id) !== text);

  /** No text of the player's is replaced until they say so. */
  async function read(picked: File) {
    setFile(undefined);
    const found = await call<Schemas["RewordingsFile"]>(
      `/workshop/${game}/rewordings/read`,
      undefined,
      picked,
    );
    change(rewording((found.rows as Rewording[]).filter(({ id }) => !held.has(id))));
    setFile(found);
  }

  async function write() {
    const body = { rows: asSent(workspace.rewordings) };
    download(`${game}-rewordings.csv`, await fetchFile(`/workshop/${game}/rewordings/write`, body));
  }

  return (
    <>
      <div className={shared.tools}>
        <FileButton disabled={isPending} onPick={(picked) => mutate(() => read(picked))}>
          {t("rewordings.upload")}
        </FileButton>
        <Button disabled={held.size === 0} onClick={() => mutate(write)}>
          {t("rewordings.download")}
        </Button>
      </div>
      <Alert text={messageOf(error)} />
      {file && (
        <Problems
          reasons={wordErrors(file.problems)}
          fine={t("rewordings.read", { rows: rows.length })}
        />
      )}
      {differing.length > 0 && (
        <Button className={shared.long} onClick={() => change(rewording(differing))}>
          {t("rewordings.replace", { rows: differing.length })}
        </Button>
      )}
    </>
  );
}
