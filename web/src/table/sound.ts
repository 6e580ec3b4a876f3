import { settings } from "../app/settings";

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
  magic: chime(784, 1047),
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
