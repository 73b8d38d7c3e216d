// Every sound is filtered noise or a few sine waves, dying away.
import type { Note, Sound } from "./score";

/** A pitch, or the cut-off of a hiss, that slides from one frequency to another. */
interface Voice {
  kind: "tone" | "lowpass" | "bandpass";
  hertz: [from: number, to: number];
  seconds: number;
  gain: number;
}

const VOICES: Record<Sound, Voice[]> = {
  gun: [
    { kind: "lowpass", hertz: [1400, 90], seconds: 0.9, gain: 0.7 },
    { kind: "tone", hertz: [110, 38], seconds: 0.35, gain: 0.8 },
  ],
  splash: [{ kind: "bandpass", hertz: [2600, 900], seconds: 0.7, gain: 0.3 }],
  hit: [
    { kind: "bandpass", hertz: [1100, 300], seconds: 0.3, gain: 0.9 },
    { kind: "tone", hertz: [190, 80], seconds: 0.15, gain: 0.5 },
  ],
  crash: [
    { kind: "lowpass", hertz: [3500, 150], seconds: 1.2, gain: 0.9 },
    { kind: "tone", hertz: [150, 45], seconds: 0.5, gain: 0.7 },
  ],
  founder: [
    { kind: "lowpass", hertz: [700, 60], seconds: 2.6, gain: 0.7 },
    { kind: "tone", hertz: [85, 35], seconds: 2, gain: 0.3 },
  ],
  // A bell's overtones are not multiples of its note.
  bell: [1, 2.01, 2.76, 4.07].map((overtone) => ({
    kind: "tone",
    hertz: [660 * overtone, 660 * overtone],
    seconds: 1.6 / overtone,
    gain: 0.16 / overtone,
  })),
};

const VOLUME = 0.5;
const SILENT = 0.001;

function outputOf(context: AudioContext): AudioNode {
  const out = new DynamicsCompressorNode(context);
  out.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
  return out;
}

function setUp() {
  const context = new AudioContext();
  const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, out: outputOf(context), noise };
}

let band: ReturnType<typeof setUp> | undefined;

function sing({ context, out, noise }: ReturnType<typeof setUp>, voice: Voice, start: number): void {
  const { kind, hertz, seconds, gain } = voice;
  const end = start + seconds;
  const tuned = kind === "tone" ? new OscillatorNode(context) : new BiquadFilterNode(context, { type: kind });
  const source =
    tuned instanceof OscillatorNode
      ? tuned
      : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const loudness = new GainNode(context);
  if (source !== tuned) source.connect(tuned);
  tuned.connect(loudness).connect(out);
  tuned.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);
  loudness.gain.setValueAtTime(gain, start).exponentialRampToValueAtTime(SILENT, end);
  source.start(start);
  source.stop(end);
}

/** Safari starts sound only during a tap, and stops it again for a call, a locked screen or another tab. */
export function resumeSound(): void {
  band ??= setUp();
  if (band.context.state === "running") return;
  // Whatever was played meanwhile would all be heard at once.
  band.out.disconnect();
  band.out = outputOf(band.context);
  band.context.resume().catch(reportError);
}

export function strikeUp(notes: readonly Note[]): void {
  // A browser plays nothing before the page has been touched.
  if (notes.length === 0 || !navigator.userActivation.hasBeenActive) return;
  band ??= setUp();
  for (const { sound, at } of notes)
    for (const voice of VOICES[sound]) sing(band, voice, band.context.currentTime + at / 1000);
}
