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

function chime(frequencies: number[], length: number): void {
  frequencies.forEach((frequency, index) => {
    const source = new OscillatorNode(context!, { type: 'triangle', frequency });
    strike(source, source, 0.45 + index * 0.11, length, 0.18);
  });
}

const SOUNDS: Record<Cue, () => void> = {
  roll() {
    // Dull knocks in the leather cup, then bright ones on the table.
    for (let knock = 0; knock < 4; knock++) noise(knock * 0.05, 0.07, 500 + Math.random() * 300, 1.2);
    for (let die = 0; die < 5; die++) noise(0.26 + die * 0.05, 0.04, 1800 + Math.random() * 1400, 0.9);
  },
  pen() {
    noise(0, 0.12, 4200, 0.25);
    noise(0.11, 0.2, 5200, 0.25);
  },
  chime: () => chime([784, 1047], 0.5),
  fanfare: () => chime([392, 523, 659, 784, 1047, 1319], 1.4),
};

/** Milliseconds on and off. */
const VIBRATIONS: Record<Cue, number[]> = {
  roll: [12, 40, 12, 40, 12],
  pen: [10],
  chime: [30, 60, 30],
  fanfare: [60, 50, 60, 50, 180],
};

/** With `isFelt` the device vibrates too, if it can. Only what a person does is felt in their hand. */
export function playSound(sound: Cue, isFelt: boolean): void {
  // Before the visitor's first press a sound would wait, and burst out later.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (isFelt) navigator.vibrate?.(VIBRATIONS[sound]);
  try {
    context ??= new AudioContext();
    context.resume().catch(() => {});
    SOUNDS[sound]();
  } catch {
    // With no audio device the game is silent.
  }
}
