// Steps on by itself, until the end or a question.

import { setText } from "./dom.js";
import { GLIDE } from "./player.js";

const PAUSES = { line: 900, pointer: 1200, operation: 1300, story: 2200 };

export class Autoplay {
  constructor(player) {
    this.player = player;
    this.timer = null;
  }

  // Where the lesson is, or will be once an operation that was just asked for has played.
  get heading() {
    return this.timer && this.stride ? this.player.last : this.player.frame;
  }

  toggle() {
    const { player } = this;
    if (this.timer) return this.stop();
    if (player.predict.asking) return;
    if (player.frame >= player.last) player.go(player.film.opening);
    this.start();
  }

  // `stride` is given only for an operation that was just asked for.
  start(stride) {
    const { player } = this;
    const tick = () => {
      if (!player.root.isConnected) return this.stop();
      const pause = PAUSES[stride ?? player.stride] / Number(player.parts.speed.value);
      player.forward(stride, Math.min(GLIDE, pause * 0.8));
      if (player.predict.asking || player.frame >= player.last) this.stop();
      else this.timer = setTimeout(tick, pause + player.motion.runTime);
    };
    this.stride = stride;
    setText(player.buttons.auto, "Pause");
    // A screen reader could not keep up.
    player.parts.caption.setAttribute("aria-live", "off");
    tick();
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = null;
    setText(this.player.buttons.auto, "▶ Auto");
    this.player.parts.caption.setAttribute("aria-live", "polite");
  }
}
