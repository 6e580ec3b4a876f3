import { seeded } from "../../../table/seeded";

const [WIDTH, HEIGHT] = [2048, 1280];
const PLANKS = 7;

let top: HTMLCanvasElement | undefined;

/** The table top: oak planks, and the ring that somebody's mug left. */
export function tableTop(): HTMLCanvasElement {
  if (top) return top;
  top = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = top.getContext("2d", { willReadFrequently: true });
  if (!pen) return top;
  const random = seeded("oak");
  for (let plank = 0; plank < PLANKS; plank++) {
    pen.save();
    pen.translate(0, (plank * HEIGHT) / PLANKS);
    drawPlank(pen, HEIGHT / PLANKS, random);
    pen.restore();
  }
  pen.strokeStyle = "#4a26101f";
  for (const [x, y, turn] of [
    [1790, 420, 5.4],
    [1806, 432, 3.3],
  ] as const) {
    pen.lineWidth = turn;
    pen.beginPath();
    pen.arc(x, y, 52, 1, 1 + turn);
    pen.stroke();
  }
  return top;
}

function drawPlank(pen: CanvasRenderingContext2D, breadth: number, random: () => number): void {
  pen.beginPath();
  pen.rect(0, 0, WIDTH, breadth + 1);
  pen.clip();
  pen.fillStyle = `hsl(${29 + random() * 4} ${48 + random() * 8}% ${52 + random() * 7}%)`;
  pen.fill();
  const knot = { x: random() * WIDTH, y: breadth * (0.25 + random() * 0.5) };
  const [wave, shift] = [260 + random() * 300, random() * 9];
  for (let line = 0; line < 110; line++) {
    const level = random() * (breadth + 30) - 15;
    const broad = line < 25;
    pen.lineWidth = broad ? 5 + random() * 14 : 0.6 + random() * 1.4;
    const strength = broad ? 0.06 : 0.05 + random() * 0.17;
    pen.strokeStyle =
      random() < 0.7 ? `rgb(104 56 20/${strength})` : `rgb(255 226 170/${strength})`;
    pen.beginPath();
    for (let x = 0; x <= WIDTH; x += 16) {
      const off = level - knot.y;
      const bulge = Math.sign(off) * 17 * Math.exp(-(((x - knot.x) / 90) ** 2) - (off / 48) ** 2);
      pen.lineTo(x, level + bulge + 7 * Math.sin(x / wave + shift + level / 70));
    }
    pen.stroke();
  }
  pen.fillStyle = "#5c2e1017";
  for (let ring = 1; ring < 6; ring++) {
    pen.beginPath();
    pen.ellipse(
      knot.x,
      knot.y + 7 * Math.sin(knot.x / wave + shift + knot.y / 70),
      ring * 8,
      ring * 2.8,
      0,
      0,
      7,
    );
    pen.fill();
  }
  pen.fillStyle = "#40200c8c";
  pen.fillRect(0, 0, WIDTH, 2);
  pen.fillStyle = "#ffe6b840";
  pen.fillRect(0, 2, WIDTH, 1.5);
}
