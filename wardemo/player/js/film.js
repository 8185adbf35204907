// A film as Python made it, and where its frames, operations and chapters lie.

import { addressOf, frameOf } from "./address.js";
import { STATES } from "./unpack.js";

// A variable that takes a whole row of its pane. Each mark in it is three characters.
function isLong(row) {
  return row.length > 22 && row.length - 3 * (row.split("\x02").length - 1) > 22;
}

export class Film {
  constructor(data) {
    Object.assign(this, data);
    this.length = this.frames.line.length;
    [this.first, this.last] = this.excerpt ?? [0, this.length - 1];
    for (const question of this.questions) {
      question.choices = question.choices.map(([label, box, button, right]) => ({
        label,
        box,
        button,
        right,
      }));
    }
    this.expandVariables();
    // The most rows of variables that each listing must leave room for.
    const { source, variables } = this.frames;
    variables.forEach((shown, frame) => {
      if (shown === variables[frame - 1] && source[frame] === source[frame - 1]) return;
      const listing = this.sources[source[frame]];
      const long = shown.filter((row) => isLong(this.strings[row])).length;
      listing.rows = Math.max(listing.rows ?? 0, long + Math.ceil((shown.length - long) / 2));
    });
  }

  // A lone row amends the frame before. See _amendments in columns.py.
  expandVariables() {
    const nameOf = (row) => this.strings[row].split("\t", 1)[0];
    let rows = [];
    this.frames.variables = this.frames.variables.map((entry) => {
      if (Array.isArray(entry)) rows = entry;
      else if (entry) {
        const place = rows.findIndex((row) => nameOf(row) === nameOf(entry));
        rows = [...rows];
        rows[place < 0 ? rows.length : place] = entry;
      }
      return rows;
    });
  }

  // Replayed from the start each time, so a frame is the same however it is reached.
  statesAt(frame) {
    const states = new Uint8Array(this.elements.x.length);
    const { changes } = this.frames;
    for (let earlier = 0; earlier <= frame; earlier++) {
      for (const change of changes[earlier]) states[Math.floor(change / STATES)] = change % STATES;
    }
    return states;
  }

  text(column, frame) {
    return this.strings[this.frames[column][frame]];
  }

  // What the story says of the run that ends here, if one does.
  run(frame, stride) {
    return stride === "story" ? this.runs[frame] : undefined;
  }

  caption(frame, stride) {
    return this.run(frame, stride) ?? this.text("caption", frame);
  }

  chapterAt(frame) {
    return this.chapters.findLastIndex((chapter) => chapter.start <= frame);
  }

  chapterEnd(index) {
    return (this.chapters[index + 1]?.start ?? this.length) - 1;
  }

  after(frame, stride) {
    const next = stride === "line" ? frame + 1 : this.stops[stride].find((stop) => stop > frame);
    return Math.min(next ?? this.last, this.last);
  }

  before(frame, stride) {
    const back = stride === "line" ? frame - 1 : this.stops[stride].findLast((at) => at < frame);
    return Math.max(back ?? this.first, this.first);
  }

  address(frame) {
    return addressOf(this.operations, frame);
  }

  frameAt(address) {
    return frameOf(this.operations, this.length, address ?? "");
  }
}
