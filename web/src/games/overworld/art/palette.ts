/** What each letter of a sheet stands for. A capital is mostly the darker of a pair. */
export const PALETTE: Record<string, string> = {
  k: "#1b1626",
  K: "#45475c",
  g: "#747a90",
  G: "#b0b6c6",
  w: "#f6f6f0",
  p: "#f29a9a",
  r: "#d8433c",
  R: "#8e2635",
  o: "#f08a2e",
  y: "#ffd84a",
  Y: "#c8921e",
  s: "#f2d3a0",
  t: "#d9a86a",
  n: "#9a6234",
  N: "#5e3a22",
  l: "#9bdc52",
  e: "#4ca644",
  E: "#24663c",
  c: "#7fe8e0",
  C: "#2a9d9f",
  T: "#17505c",
  b: "#4a86e0",
  B: "#2a4696",
  v: "#b578ea",
  V: "#63389c",
};

export const OUTLINE = "#1b1626";

/** The light, middle and dark shades that the digits 1, 2 and 3 of a sheet may take. */
export const TINTS = {
  iron: ["#f6f6f0", "#b0b6c6", "#747a90"],
  gold: ["#fff3a8", "#ffd84a", "#c8921e"],
  diamond: ["#d8fffa", "#5fdcd6", "#2a9d9f"],
  leather: ["#d9a86a", "#9a6234", "#5e3a22"],
  raw: ["#f7b0a8", "#dc5a55", "#9c2f3c"],
  pink: ["#ffd9d0", "#f29a9a", "#c9626c"],
  roast: ["#c98a4b", "#94552a", "#5e3a22"],
  crisp: ["#f2d3a0", "#d9974a", "#9a6234"],
  red: ["#ff8a7a", "#e0453c", "#8e2635"],
  blue: ["#8fc0ff", "#3f7be0", "#2a4696"],
  amber: ["#ffe27a", "#f5a623", "#b56a12"],
  violet: ["#dcb0ff", "#9d5be0", "#63389c"],
  green: ["#9bdc52", "#3c9444", "#24663c"],
  rot: ["#b9c98a", "#7f9660", "#4f6444"],
  brine: ["#9fd8d0", "#4f9aa6", "#2c5f74"],
  dusk: ["#747a90", "#45475c", "#2b2a3d"],
} satisfies Record<string, [string, string, string]>;

export type Tint = keyof typeof TINTS;
