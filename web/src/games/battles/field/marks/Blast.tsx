import { filmTime, showingMs, WIND_UP_MS } from "../../animation/film";
import type { Animation } from "../../animation/snapshot";
import type { Projection } from "../../camera/projection";
import { useControls } from "../../controls/context";
import { between, heading, plus, raised } from "../../geometry";
import { type Spot, spotsOf, toRect } from "../../view";

const SMOKE_MS = 600;
const SPARK_MS = 70;
const FLAMES = ["#fff3a0", "#ffc02e", "#ff7a1a", "#ee3a12"];
const PUFFS = 26;

/** Smoke at a muzzle, a star where a shell strikes, and the Dragon's fire. */
export function Blast({
  projection,
  animation,
  share,
}: {
  projection: Projection;
  animation: Animation;
  share: number;
}) {
  const { view } = useControls();

  function puff(key: number, at: Spot, radius: number, fill: string | undefined, opacity: number) {
    const { x, y, scale } = projection.project(at);
    return <circle key={key} cx={x} cy={y} r={radius * scale} fill={fill} opacity={opacity} />;
  }

  if (animation.kind === "shot") {
    const { film, muzzle, cast, gun } = animation.shot;
    const shown = share * showingMs(film);
    const age = (shown - WIND_UP_MS) / SMOKE_MS;
    const facing = cast.find(({ id }) => id === gun)?.facing ?? 0;
    const smoke = (age > 0 && age < 1 ? [-35, -12, 0, 15, 38] : []).map((turn) => {
      const at = plus(
        raised(muzzle, age * 10),
        heading(facing + turn),
        20 + age * (45 - Math.abs(turn) / 2),
      );
      return puff(turn, at, 7 + age * 14, "url(#smoke)", 1 - age);
    });
    const stars = film.knocks.slice(0, 3).map(({ time, at }) => {
      const since = (filmTime(film, shown) - time) / SPARK_MS;
      const { x, y, scale } = projection.project(at);
      return (
        since > 0 &&
        since < 1 && (
          <path
            key={`${time} ${at}`}
            d="M0-10 2-3 8-6 4 0 10 4 3 3 1 10-2 3-9 6-4 0-9-5-2-3z"
            transform={`translate(${x} ${y}) scale(${scale * (0.9 + since * 1.4)})`}
            fill="#fff3a0"
            opacity={1 - since}
          />
        )
      );
    });
    return [...smoke, ...stars];
  }

  if (animation.kind !== "event" || !animation.event.key.startsWith("dragon")) return null;
  const lair = view.battlefield.solids.find(({ kind }) => kind === "mountain");
  const [prey] = spotsOf([view.pieces[Number(animation.event.values.piece)]]);
  if (!lair || !prey) return null;
  const jaws: Spot = [toRect(lair.rect).x, toRect(lair.rect).y - 98, lair.top + 74];
  const burns = animation.event.key === "dragon_kills";
  return Array.from({ length: PUFFS }, (_, n) => {
    const gone = (share - 0.3) * 3 - n / PUFFS;
    const at = between(jaws, raised(prey, 20), gone * (burns ? 1 : 0.55));
    const fill = burns ? FLAMES[Math.floor(gone * FLAMES.length)] : "url(#smoke)";
    const astray = plus(at, heading(n * 137), gone * 16);
    return gone > 0 && gone < 1 && puff(n, astray, 4 + gone * 18, fill, burns ? 0.8 : 1 - gone);
  });
}
