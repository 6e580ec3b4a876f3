import type { Schemas } from "../../../api/client";
import { useGameTranslation, useTable } from "../../../table/context";
import { useControls } from "../controls";
import css from "./Challenge.module.css";
import { Chip, Chips, Tally } from "./Tally";

interface Props {
  challenge: Schemas["OverworldChallenge"];
  /** There is room for names and chances. */
  full?: boolean;
}

/** What guards a site, how it would go for the viewer, and what may be won there. */
export function Challenge({ challenge: { site, monsters, verdict, outlook }, full }: Props) {
  const { t, i18n } = useGameTranslation();
  const { say } = useTable();
  const { sites } = useControls().view;
  const { text = [], rewards = [], places = [] } = sites[site] ?? {};
  const percent = new Intl.NumberFormat(i18n.language, { style: "percent" });

  return (
    <div className={css.challenge} data-full={full}>
      <section>
        {full && <h3>{t("site.challenge")}</h3>}
        {monsters.length > 0 && <Tally ids={monsters} named={full} />}
        {verdict && outlook && (
          <p data-danger={verdict}>
            <b>{t(`site.${verdict}`)}</b> {say(outlook)}
          </p>
        )}
        {text.length > 0 && <p>{text.map(say).join(" ")}</p>}
      </section>
      <section>
        {full && <h3>{t("site.rewards")}</h3>}
        {rewards.map(({ text, cards }) => (
          <div key={JSON.stringify([text, cards])} className={css.reward}>
            <p>{say(text)}</p>
            <Chips>
              {cards.map(({ card, count, chance }) => (
                <Chip
                  key={card}
                  id={card}
                  count={count}
                  named={full}
                  note={full && chance < 1 ? percent.format(chance) : undefined}
                />
              ))}
            </Chips>
          </div>
        ))}
        {full && places.length > 0 && (
          <p>
            {t("site.places", {
              places: places.map((id) => t("site.place", { ...sites[id] })).join(", "),
            })}
          </p>
        )}
      </section>
    </div>
  );
}
