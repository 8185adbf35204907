// A film as Python made it, and where its steps, operations, rounds and chapters lie.

import { unpack } from "./unpack.js";

const STATES = 8;

// A live page sends a line of JSON and then a film. See message() in bundle.py.
export function readMessage(bytes) {
  const split = bytes.indexOf(10);
  const data = JSON.parse(new TextDecoder().decode(bytes.subarray(0, split)));
  const film = Array.from(bytes.subarray(split + 1), (byte) => String.fromCharCode(byte));
  data.reels[0].packed = btoa(film.join(""));
  return data;
}

export async function loadFilm(packed) {
  return new Film(await unpack(Uint8Array.from(atob(packed), (each) => each.charCodeAt(0))));
}

export class Film {
  constructor(data) {
    Object.assign(this, data);
    this.last = this.frames.line.length - 1;
    for (const question of this.questions) {
      question.step = question.frame;
      question.choices = question.choices.map(([label, box, button, right]) => ({
        label,
        box,
        button,
        right,
      }));
    }
    this.expandVariables();
    // The most variables that each listing must leave room for.
    this.frames.source.forEach((index, step) => {
      const source = this.sources[index];
      source.variables = Math.max(source.variables ?? 0, this.frames.variables[step].length);
    });
  }

  // A lone row amends the step before. See _amendments in film.py.
  expandVariables() {
    const nameOf = (row) =>
      this.strings[row].split("\t")[0].split("\x02v").join("").split("\x03")[0];
    let rows = [];
    this.frames.variables = this.frames.variables.map((entry) => {
      if (Array.isArray(entry)) rows = entry;
      else if (entry) {
        const place = rows.findIndex((row) => nameOf(row) === nameOf(entry));
        rows = place < 0 ? [...rows, entry] : rows.with(place, entry);
      }
      return rows;
    });
  }

  // Replayed from the start each time, so a step is the same however it is reached.
  statesAt(step) {
    const states = new Uint8Array(this.elements.x.length);
    const { changes } = this.frames;
    for (let frame = 0; frame <= step; frame++) {
      for (const change of changes[frame]) states[Math.floor(change / STATES)] = change % STATES;
    }
    return states;
  }

  text(column, step) {
    return this.strings[this.frames[column][step]];
  }

  chapterAt(step) {
    return this.chapters.findLastIndex((chapter) => chapter.start <= step);
  }

  chapterEnd(index) {
    return (this.chapters[index + 1]?.start ?? this.last + 1) - 1;
  }

  after(step, stride) {
    if (stride === "line") return Math.min(step + 1, this.last);
    return this.stops[stride].find((stop) => stop > step) ?? this.last;
  }

  before(step, stride) {
    if (stride === "line") return Math.max(step - 1, 0);
    return this.stops[stride].findLast((stop) => stop < step) ?? 0;
  }

  // "57.3" is three lines into operation 57.
  address(step) {
    const operation = Math.max(
      0,
      this.operations.findLastIndex((start) => start <= step),
    );
    const lines = step - this.operations[operation];
    return lines > 0 ? `${operation}.${lines}` : `${operation}`;
  }

  stepAt(address) {
    const found = /^(\d+)(?:\.(\d+))?$/.exec(address.trim());
    const start = found && this.operations[Number(found[1])];
    if (start === null || start === undefined) return null;
    const end = this.operations[Number(found[1]) + 1] ?? this.last + 1;
    return Math.min(start + Number(found[2] ?? 0), Math.max(start, end - 1));
  }
}
