import marine from "icon:astronaut-helmet";
import barbarian from "icon:barbarian";
import spear from "icon:barbed-spear";
import axe from "icon:battle-axe";
import walks from "icon:battle-mech";
import bow from "icon:bow-arrow";
import sword from "icon:broadsword";
import cannon from "icon:cannon";
import catapult from "icon:catapult";
import crossbow from "icon:crossbow";
import skeleton from "icon:death-skull";
import goblin from "icon:goblin-head";
import flies from "icon:helicopter";
import banner from "icon:knight-banner";
import multibarrel from "icon:minigun";
import mummy from "icon:mummy-head";
import musket from "icon:musket";
import rolls from "icon:tank";
import knight from "icon:visored-helm";
import musketeer from "icon:western-hat";
import club from "icon:wood-club";

const WARRIORS = { knight, musketeer, barbarian, mummy, skeleton, goblin, marine };
const ENGINES = { catapult, crossbow, cannon, multibarrel, walks, rolls, flies };

export const LOOKS: Record<string, string> = { ...WARRIORS, ...ENGINES };
export const ARMS: Record<string, string> = { sword, spear, axe, club, bow, musket, banner };
