import battles from "icon:cannon";
import heroes from "icon:crossed-axes";
import berserk from "icon:crystal-growth";
import tragic from "icon:gas-mask";
import overworld from "icon:stone-block";

export const EMBLEMS: Record<string, string> = { heroes, tragic, battles, overworld, berserk };
