import { AnimatePresence, motion } from "motion/react";
import { useGameTranslation, useTable } from "../context";
import type { CardComponent } from "./faces";
import css from "./Spotlight.module.css";

const SHOWS_A_CARD = ["play", "play_at", "reveal", "discard", "holds", "put_into_play"];

interface Props {
  Card: CardComponent;
  /** The events whose card is held up. */
  shows?: string[];
}

/** Holds up the card that another player has just shown, or announces a turn or an ambush. */
export function Spotlight({ Card, shows = SHOWS_A_CARD }: Props) {
  const { t } = useGameTranslation();
  const { shownEvent, faceOf, viewer, nameOf, isYou } = useTable();
  const { key = "", values = {} } = shownEvent?.event ?? {};
  const own = values.seat === viewer;
  // A card that is turned up is news to its own player too.
  const turnedUp = key === "show" || (key === "look" && own);
  const face = turnedUp || (shows.includes(key) && !own) ? faceOf(String(values.card)) : undefined;
  const player = nameOf(Number(values.seat));
  const banners: Record<string, string> = {
    turn: isYou(values.seat) ? t("banner.your_turn") : t("banner.turn", { player }),
    ambush: t("banner.ambush"),
  };
  return (
    <AnimatePresence>
      {(face || banners[key]) && (
        <motion.div
          key={shownEvent?.number}
          className={face ? css.card : css.banner}
          aria-hidden="true"
          initial={{ opacity: 0, scale: 0.7 }}
          animate={{ opacity: 1, scale: 1 }}
          exit={{ opacity: 0, transition: { duration: 0.2, delay: face ? 0.35 : 0 } }}
          transition={{ duration: 0.18 }}
        >
          {face ? <Card face={face} /> : banners[key]}
        </motion.div>
      )}
    </AnimatePresence>
  );
}
