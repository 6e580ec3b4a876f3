import water from "icon:drop";
import fire from "icon:flame";
import spirit from "icon:ghost";
import earth from "icon:stone-block";
import air from "icon:tornado";

export const SCHOOL_ICONS: Record<string, string> = { fire, water, air, earth, spirit };
