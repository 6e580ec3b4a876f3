import shot from "icon:arrowhead";
import vampirism from "icon:bleeding-heart";
import directed from "icon:bullseye";
import attack from "icon:crossed-swords";
import regeneration from "icon:health-normal";
import magicProof from "icon:magic-shield";
import poison from "icon:poison-bottle";
import firstStrike from "icon:power-lightning";
import armour from "icon:shield";
import defence from "icon:stone-tower";
import dash from "icon:wingfoot";

/** The keywords that matter once a card is in play. The home page does not load these. */
export const KEYWORD_ICONS: Record<string, string> = {
  Armour: armour,
  "Attack experience": attack,
  Dash: dash,
  "Defence experience": defence,
  "Directed strike": directed,
  "First strike": firstStrike,
  Poison: poison,
  "Protection from magic": magicProof,
  Regeneration: regeneration,
  Shot: shot,
  Vampirism: vampirism,
};
