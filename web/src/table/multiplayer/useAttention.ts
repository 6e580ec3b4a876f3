import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../context";
import { play } from "../sound";

/** The tab's title says when a player is wanted, and a bell rings if they may be looking away. */
export function useAttention(withFriends: boolean): void {
  const { t } = useTranslation();
  const { state, mine, actions, room } = useTable();
  const wanted = actions.length > 0 || (room?.undo?.waiting.some((s) => mine.includes(s)) ?? false);
  const theirs = state.to_move !== null && !mine.includes(state.to_move);
  const waited = useRef(false);

  useEffect(() => {
    if (wanted && waited.current && (withFriends || document.hidden)) play("bell");
    waited.current = theirs || (waited.current && !wanted);
  }, [wanted, theirs, withFriends]);

  // It stays through the player's own moves, or it would flicker with each.
  const yours = wanted || (state.to_move !== null && !theirs && !waited.current && !room?.undo);
  useEffect(() => {
    document.title = yours ? t("table.your_move", { name: t("name") }) : t("name");
    return () => {
      document.title = t("name");
    };
  }, [yours, t]);
}
