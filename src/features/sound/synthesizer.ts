import type { Cue } from '../../ui/feature.js';

/** Browsers allow a page only a few contexts, so all widgets share one. It sleeps between sounds. */
let context: AudioContext | undefined;
let sounding = 0;

/** Plays `source` through `output` with a sharp attack and a fade. Times are in seconds from now. */
function strike(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  at: number,
  length: number,
  loudness: number,
) {
  const audio = context!;
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
  sounding++;
  source.onended = () => {
    if (!--sounding) void audio.suspend();
  };
}

function noise(at: number, length: number, frequency: number, loudness: number): void {
  const audio = context!;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q: 3 });
  strike(source, source.connect(filter), at, length, loudness);
}

function note(at: number, length: number, frequency: number, loudness: number): void {
  const source = new OscillatorNode(context!, { type: 'triangle', frequency });
  strike(source, source, at, length, loudness);
}

const tune = (frequencies: number[], length: number, gap: number) => (at: number) =>
  frequencies.forEach((frequency, index) => note(at + index * gap, length, frequency, 0.18));

/** Each starts `at` seconds from now. */
const SOUNDS: Record<Cue, (at: number) => void> = {
  // Dull knocks in the leather, with the dice clicking against each other.
  rattle(at) {
    for (let knock = 0; knock < 6; knock++) {
      noise(at + knock * 0.045, 0.07, 450 + Math.random() * 300, 1.2);
      noise(at + knock * 0.045 + 0.02, 0.02, 2600 + Math.random() * 1200, 0.35);
    }
  },
  // A click on a thud.
  land(at) {
    noise(at, 0.035, 1700 + Math.random() * 1200, 0.9);
    noise(at, 0.06, 220, 1.4);
  },
  hold: (at) => noise(at, 0.03, 1200, 0.8),
  pen(at) {
    noise(at, 0.12, 4200, 0.25);
    noise(at + 0.11, 0.2, 5200, 0.25);
  },
  chime: tune([784, 1047], 0.5, 0.11),
  fanfare: tune([392, 523, 659, 784, 1047, 1319], 1.4, 0.11),
  ending: tune([659, 587, 523], 0.9, 0.2),
};

/** Milliseconds on and off. A new vibration ends the one before, so dice that land have none. */
const VIBRATIONS: Partial<Record<Cue, number[]>> = {
  rattle: [12, 40, 12, 40, 12],
  hold: [6],
  pen: [10],
  chime: [30, 60, 30],
  fanfare: [60, 50, 60, 50, 180],
};

/** With `isFelt` the device vibrates too, if it can. Only what a person does is felt in their hand. */
export function playSound(sound: Cue, isFelt: boolean, delay: number): void {
  // Before the visitor's first press a sound would wait, and burst out later.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const vibration = VIBRATIONS[sound];
  if (isFelt && vibration) navigator.vibrate?.(vibration);
  try {
    context ??= new AudioContext();
    context.resume().catch(() => {});
    SOUNDS[sound](delay / 1000);
  } catch {
    // With no audio device the game is silent.
  }
}
