// The table's sounds, made from noise and sine waves. Each is a list of parts, timed in seconds.

/** Filtered noise: card on felt. */
function rustle(at, pitch, length, volume) {
  return { at, pitch, length, volume, isNoise: true };
}

function note(at, pitch, length, volume) {
  return { at, pitch, length, volume };
}

function clink(at, pitch) {
  return [note(at, pitch, 0.05, 0.05), note(at, pitch * 1.48, 0.03, 0.03), rustle(at, 5000, 0.02, 0.1)];
}

/** Notes in a row, each with a faint octave above it. */
function chime(pitches, gap, length) {
  return pitches.flatMap((pitch, step) => [
    note(step * gap, pitch, length, 0.08),
    note(step * gap, pitch * 2, length / 2, 0.015),
  ]);
}

/** None depends on the size of a bet. */
export const VOICES = {
  card: [rustle(0, 2600, 0.11, 0.16), rustle(0.09, 700, 0.05, 0.2)],
  turn: [rustle(0, 1500, 0.08, 0.12), rustle(0.1, 3200, 0.04, 0.22)],
  chip: clink(0, 2500),
  chips: [...clink(0, 2500), ...clink(0.06, 2750), ...clink(0.11, 2350)],
  shuffle: Array.from({ length: 16 }, (_, step) => rustle(0.1 + step * 0.028, 1800 + step * 90, 0.035, 0.14)),
  win: chime([659, 880], 0.1, 0.4),
  double: chime([659, 880, 659, 1109], 0.09, 0.4),
  blackjack: chime([523, 659, 784, 1047, 1319], 0.08, 0.6),
  marker: [note(0, 1568, 0.18, 0.04), rustle(0, 900, 0.04, 0.2)],
  bonus: chime([784, 988, 1175, 1568, 1175, 1568], 0.07, 0.5),
  charlie: chime([523, 587, 659, 784, 880], 0.07, 0.4),
  rescue: chime([392, 330, 440], 0.11, 0.3),
  push: [note(0, 440, 0.16, 0.05), note(0.14, 440, 0.2, 0.04)],
  lose: [note(0, 294, 0.2, 0.04), note(0.13, 247, 0.3, 0.035)],
};

let noise;

function noiseSource(audio) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  return new AudioBufferSourceNode(audio, { buffer: noise });
}

/** Schedules one part of a sound that begins at `time`, and returns its source. */
export function schedulePart(audio, { at, pitch, length, volume, isNoise }, time) {
  const start = time + at;
  const source = isNoise ? noiseSource(audio) : new OscillatorNode(audio, { frequency: pitch });
  const tone = isNoise ? source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch })) : source;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
  return source;
}
