import battles from "icon:cannon";
import heroes from "icon:crossed-axes";
import berserk from "icon:crystal-growth";
import tragic from "icon:gas-mask";
import plain from "icon:rolling-dices";
import overworld from "icon:stone-block";

export const EMBLEMS: Record<string, string> = { heroes, tragic, battles, overworld, berserk };

export const emblemOf = (game: string) => EMBLEMS[game] ?? plain;
