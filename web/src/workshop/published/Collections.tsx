import { useState } from "react";
import { call, messageOf, type Schemas } from "../../api/client";
import { queryClient, useSharedMutation } from "../../api/queries";
import { Button } from "../../ui/Button";
import { Buttons, Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Field";
import { FileButton } from "../../ui/FileButton";
import { Alert } from "../../ui/Page";
import { usePhrases, useWorkshop } from "../context";
import shared from "../Workshop.module.css";
import { forgetting, remembering } from "./changes";
import { collectionPath, collectionsQuery, useCollections } from "./collections";
import css from "./Published.module.css";
import { Reading } from "./Reading";

const MOST_BYTES = 10 * 2 ** 20;

interface Props {
  /** A collection's name, or "" for the bundled cards and the player's. */
  value: string;
  /** Only collections are offered. */
  published?: boolean;
  onChange(name: string): void;
  onAdded?(name: string): void;
}

/** Which cards to work with, and the way to add a database. */
export function PoolChoice({ value, published, onChange, onAdded = onChange }: Props) {
  const t = usePhrases();
  const { game } = useWorkshop();
  const { collections, supported } = useCollections(game);
  const [managing, setManaging] = useState(false);
  if (!supported) return null;
  const names = new Set(["", ...collections.map(({ name }) => name), value]);
  if (published) names.delete("");
  return (
    <>
      {names.size > 1 && (
        <Select
          label={t("pool.label")}
          value={value}
          options={[...names].map((name) => ({ value: name, label: name || t("pool.bundled") }))}
          onChange={onChange}
        />
      )}
      <Button className={css.short} onClick={() => setManaging(true)}>
        {t("collections.title")}
      </Button>
      {managing && <Collections onAdded={onAdded} onClose={() => setManaging(false)} />}
    </>
  );
}

function Collections({ onAdded, onClose }: { onAdded(name: string): void; onClose(): void }) {
  const t = usePhrases();
  const { game, change } = useWorkshop();
  const { collections, mayInstall } = useCollections(game);
  const [doomed, setDoomed] = useState("");
  const { mutate, isPending, error } = useSharedMutation();

  async function add(file: File) {
    // A server that refuses a long body may close the connection before its reason is read.
    if (file.size > MOST_BYTES) throw new Error(t("collections.too_large"));
    const name = file.name.replace(/\.\w+$/, "").slice(0, 100);
    const query = new URLSearchParams({ name, install: String(mayInstall) });
    const path = `/workshop/${game}/collections?${query}`;
    const added = await call<Schemas["CollectionInfo"]>(path, undefined, file);
    await queryClient.query(collectionsQuery);
    change(added.installed ? forgetting(added.name) : remembering({ id: added.id, name }));
    onAdded(added.installed ? added.name : name);
    onClose();
  }

  async function remove(id: string) {
    await call(`${collectionPath(game, id)}/remove`, undefined, {});
    await queryClient.query(collectionsQuery);
  }

  return (
    <Dialog title={t("collections.heading")} onClose={onClose}>
      <p>{t("collections.about")}</p>
      {collections.length > 0 && (
        <ul className={css.collections}>
          {collections.map(({ id, name, installed }) => (
            <li key={name}>
              <span>
                <b>{name}</b>
                <small>{t(installed ? "collections.installed" : "collections.own")}</small>
              </span>
              {!installed && (
                <Button onClick={() => change(forgetting(name))}>{t("collections.forget")}</Button>
              )}
              {installed && mayInstall && doomed !== id && (
                <Button onClick={() => setDoomed(id)}>{t("collections.remove")}</Button>
              )}
              {installed && doomed === id && (
                <p>
                  {t("collections.sure")}
                  <Button tone="red" disabled={isPending} onClick={() => mutate(() => remove(id))}>
                    {t("collections.confirm")}
                  </Button>
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
      <p className={shared.note}>{t(mayInstall ? "collections.for_all" : "collections.for_you")}</p>
      {isPending && !doomed && <Reading />}
      <Alert text={messageOf(error)} />
      <Buttons>
        <FileButton
          tone="gold"
          disabled={isPending}
          onPick={(file) => {
            setDoomed("");
            mutate(() => add(file));
          }}
        >
          {t("collections.add")}
        </FileButton>
      </Buttons>
    </Dialog>
  );
}
