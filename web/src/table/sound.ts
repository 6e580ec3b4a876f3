import { settings } from "../browser/settings";

/** A wave, its pitch at the start and the end, its length, and its delay. Times are in seconds. */
type Note = [wave: OscillatorType, from: number, to: number, length: number, delay?: number];

function chime(...pitches: number[]): Note[] {
  return pitches.map((pitch, place) => ["triangle", pitch, pitch, 0.45, place * 0.11]);
}

const SOUNDS = {
  card: [["triangle", 520, 180, 0.07]],
  place: [["sine", 190, 70, 0.16]],
  swing: [["sawtooth", 130, 420, 0.09]],
  hit: [
    ["square", 140, 45, 0.12],
    ["sine", 90, 40, 0.2],
  ],
  clang: [["square", 1250, 1100, 0.09]],
  fall: [["sawtooth", 170, 40, 0.35]],
  dice: [0, 0.09, 0.2, 0.27, 0.41].map((delay): Note => ["triangle", 1500, 500, 0.03, delay]),
  march: [0, 0.13, 0.26].map((delay): Note => ["triangle", 330, 140, 0.05, delay]),
  spring: [
    ["square", 900, 120, 0.05],
    ["sine", 160, 45, 0.25],
    ["sine", 1900, 700, 0.5, 0.06],
  ],
  clatter: [0, 0.05, 0.16, 0.22].map((delay): Note => ["square", 1100, 380, 0.03, delay]),
  roar: [
    ["sawtooth", 110, 48, 0.8],
    ["sawtooth", 117, 41, 0.8],
  ],
  magic: chime(784, 1047),
  bell: chime(880, 1175),
  turn: chime(392, 523),
  win: chime(392, 523, 659, 784),
  lose: chime(330, 294, 247, 196),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.07;
let audio: AudioContext | undefined;

export function play(sound: Sound | undefined): void {
  // Browsers allow no sound before the first touch.
  if (!sound || !settings.get().sound || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [type, from, to, length, delay = 0] of SOUNDS[sound] as Note[]) {
    const start = audio.currentTime + delay;
    const oscillator = new OscillatorNode(audio, { type });
    const level = new GainNode(audio);
    oscillator.frequency
      .setValueAtTime(from, start)
      .exponentialRampToValueAtTime(to, start + length);
    level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(level).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
