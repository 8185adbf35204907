// Goes back over what has just happened, line by line, and then out again.

import { setPressed, setText } from "./dom.js";

export class Detail {
  constructor(player) {
    const span = player.memory.place.detail?.map((address) => player.film.frameAt(address));
    this.player = player;
    this.span = span ?? null; // the frame before it, and the frame after
  }

  enter() {
    const { film, frame, stride } = this.player;
    if (this.span || frame === film.first) return;
    let from = film.before(frame, stride);
    // A run would be thousands of lines, and a short stride has hidden next to nothing.
    if (from === frame - 1 || film.run(frame, stride)) {
      from = Math.max(film.first, film.operations.findLast((start) => start < frame - 1) ?? 0);
    }
    this.set([from, frame]);
    this.player.go(from + 1);
  }

  leave() {
    if (!this.span) return;
    const end = this.span[1];
    this.set(null);
    this.player.go(end);
  }

  // A step past either end is taken at the usual stride again.
  leaveAt(end) {
    if (this.span?.[end] === this.player.frame) this.set(null);
  }

  set(span) {
    const { film, memory } = this.player;
    this.span = span;
    memory.keep({ detail: span?.map((frame) => film.address(frame)) });
  }

  get status() {
    const [from, to] = this.span ?? [];
    return this.span && `line ${this.player.frame - from} of ${to - from}`;
  }

  show(frame) {
    if (this.span && (frame < this.span[0] || frame > this.span[1])) this.set(null);
    setText(this.player.buttons.detail, this.span ? "↑ Out" : "↓ Detail");
    setPressed(this.player.buttons.detail, Boolean(this.span));
  }
}
