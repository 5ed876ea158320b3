const TUNES_HZ = { turn: [659, 880], won: [523, 659, 784, 1047], lost: [392, 311, 233] };
const NOTE_SECONDS = 0.13;

let audio: AudioContext | undefined;

// A browser lets a page make sound only once it has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  });
}

export function chime(tune: keyof typeof TUNES_HZ) {
  if (audio?.state !== "running") return;
  for (const [place, frequency] of TUNES_HZ[tune].entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + 4 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
