const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

export interface Note {
  /** In hertz. */
  pitch: number;
  /** From the start of the bar, which is 0. */
  beat: number;
  beats: number;
}

/** The hertz of a note such as `A4` or `F#5`. */
export function pitchOf(name: string): number {
  const sharp = name[1] === "#" ? 1 : 0;
  const octave = Number(name[1 + sharp]);
  return 440 * 2 ** (octave - 4 + (SEMITONES_FROM_A[name[0]] + sharp) / 12);
}

/** Reads a bar such as `E5 - G5 .`, which has a sign for each beat: a note, `-` to hold it, or `.` to rest. */
export function notesOf(bar: string): Note[] {
  const notes: Note[] = [];
  bar.split(" ").forEach((sign, beat) => {
    if (sign === "-") notes[notes.length - 1].beats += 1;
    else if (sign !== ".") notes.push({ pitch: pitchOf(sign), beat, beats: 1 });
  });
  return notes;
}
