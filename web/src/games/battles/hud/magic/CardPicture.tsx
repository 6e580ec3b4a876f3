import { seeded } from "../../../../table/seeded";
import type { MagicCard } from "../../view";
import { emblemOf } from "./emblems";

const HUES: Record<string, number> = { air: 192, water: 222, fire: 12, earth: 88, spirit: 282 };

export function hueOf({ school }: MagicCard): number {
  return HUES[school] ?? 282;
}

/** A card's emblem on a burst of its school's colour, which is always the same for that card. */
export function CardPicture({ card }: { card: MagicCard }) {
  const random = seeded(card.key);
  const hue = hueOf(card) + random() * 24 - 12;
  const rays = 9 + Math.floor(random() * 8);
  const bend = random() * 70 - 35;
  const sparks = Array.from(
    { length: 16 },
    () => `M${random() * 120 - 60} ${random() * 100 - 50}h0`,
  );
  return (
    <svg viewBox="-60 -50 120 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M-60-60h120v120h-120z" fill={`hsl(${hue} 62% 27%)`} />
      {Array.from({ length: rays }, (_, ray) => (360 * ray) / rays).map((turn) => (
        <path
          key={turn}
          d={`M0 0Q45 ${bend} 90 -10V12Q45 ${bend + 6} 0 0`}
          transform={`rotate(${turn})`}
          fill={`hsl(${hue + 14} 72% 44%)`}
        />
      ))}
      {[46, 38, 29].map((radius) => (
        <circle key={radius} r={radius} fill={`hsl(${hue + 30} 95% 72%)`} opacity={0.2} />
      ))}
      <path d={sparks.join("")} stroke="#fffb" strokeWidth={2} strokeLinecap="round" />
      <path
        d={emblemOf(card)}
        transform="scale(.15) translate(-256 -256)"
        fill="#fffaf0"
        stroke={`hsl(${hue} 70% 11%)`}
        strokeWidth={34}
        strokeLinejoin="round"
        paintOrder="stroke"
      />
    </svg>
  );
}
