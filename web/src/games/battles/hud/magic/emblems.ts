import amphora from "icon:amphora";
import angelWings from "icon:angel-wings";
import ankh from "icon:ankh";
import anvil from "icon:anvil";
import anvilImpact from "icon:anvil-impact";
import bookPile from "icon:book-pile";
import breakingChain from "icon:breaking-chain";
import tribalDrum from "icon:djembe";
import drum from "icon:drum";
import eagleHead from "icon:eagle-head";
import earthCrack from "icon:earth-crack";
import enrage from "icon:enrage";
import flyingFlag from "icon:flying-flag";
import fog from "icon:fog";
import frozenOrb from "icon:frozen-orb";
import ghost from "icon:ghost";
import impLaugh from "icon:imp-laugh";
import juggler from "icon:juggler";
import lightningTrio from "icon:lightning-trio";
import magicSwirl from "icon:magic-swirl";
import oldWagon from "icon:old-wagon";
import powder from "icon:powder";
import raining from "icon:raining";
import rockGolem from "icon:rock-golem";
import ropeCoil from "icon:rope-coil";
import starShield from "icon:rosa-shield";
import rustySword from "icon:rusty-sword";
import silence from "icon:silence";
import spiderWeb from "icon:spider-web";
import spyglass from "icon:spyglass";
import strikingBalls from "icon:striking-balls";
import sun from "icon:sun";
import swamp from "icon:swamp";
import tombstone from "icon:tombstone";
import tornado from "icon:tornado";
import totem from "icon:totem";
import treeRoots from "icon:tree-roots";
import verticalBanner from "icon:vertical-banner";
import weight from "icon:weight";
import windSlap from "icon:wind-slap";
import windyStripes from "icon:windy-stripes";
import type { MagicCard } from "../../view";

const EMBLEMS: Record<string, string> = {
  tailwind: windSlap,
  mire: swamp,
  battle_fury: enrage,
  cold_dread: frozenOrb,
  eagle_eye: eagleHead,
  sea_fog: fog,
  headwind: windyStripes,
  quick_hands: juggler,
  drumfire: drum,
  twin_shot: strikingBalls,
  leaden_shot: weight,
  deep_roots: treeRoots,
  stone_skin: rockGolem,
  damp_powder: powder,
  rotten_rope: ropeCoil,
  ghost_gunners: ghost,
  borrowed_wings: angelWings,
  spiders_grip: spiderWeb,
  rust: rustySword,
  white_flag: flyingFlag,
  hush: silence,
  lightning: lightningTrio,
  gremlins: impLaugh,
  second_life: ankh,
  whirlwind: tornado,
  earthquake: earthCrack,
  tinkers_charm: anvilImpact,
  clear_sky: sun,
  old_library: bookPile,
  healing_rain: raining,
  powder_wagon: oldWagon,
  broken_chains: breakingChain,
  dawn_banner: verticalBanner,
  anvil_stone: anvil,
  league_drum: tribalDrum,
  star_aegis: starShield,
  urn_of_return: amphora,
  thunder_totem: totem,
  spyglass,
  grave_mist: tombstone,
};

export function emblemOf({ key }: MagicCard): string {
  return EMBLEMS[key] ?? magicSwirl;
}
