// Holds the frame on screen, and moves it. It knows nothing of cards or lists.

import { Autoplay } from "./autoplay.js";
import { Controls } from "./controls.js";
import { Detail } from "./detail.js";
import { byData, clamp, setText } from "./dom.js";
import { Hunt } from "./hunt.js";
import { showLegend } from "./legend.js";
import { Links } from "./links.js";
import { Log } from "./log.js";
import { Motion } from "./motion.js";
import { Panes } from "./panes.js";
import { Picture } from "./picture.js";
import { Predict } from "./predict.js";
import { Share } from "./share.js";
import { Timeline } from "./timeline.js";

export const GLIDE = 420;

export class Player {
  // `page` is what the page gave: its reels, the player's own assets, and whether it is offline.
  constructor(root, film, page, memory) {
    Object.assign(this, { root, film, page, memory, reel: page.reels[page.number], frame: 0 });
    root.innerHTML = page.assets.markup;
    this.parts = byData(root, "part");
    this.buttons = byData(root, "act");
    this.ended = new AbortController();
    this.picture = new Picture(this.parts.diagram, film);
    this.panes = new Panes(this.parts, film);
    this.timeline = new Timeline(this);
    this.motion = new Motion(this);
    this.autoplay = new Autoplay(this);
    this.detail = new Detail(this);
    this.predict = new Predict(this);
    this.log = new Log(this);
    this.hunt = new Hunt(this);
    this.links = new Links(this);
    this.share = new Share(this);
    this.controls = new Controls(this);
    root.classList.toggle("excerpt", Boolean(film.excerpt));
    if (film.excerpt && film.intro) {
      setText(this.parts.lead, film.intro);
      this.parts.banner.hidden = this.parts.lead.hidden = false;
    }
  }

  destroy() {
    this.autoplay.stop();
    this.motion.stop();
    this.ended.abort();
  }

  get stride() {
    if (this.detail.span) return "line";
    return (!this.film.excerpt && this.memory.choices.stride) || this.film.stride;
  }

  // The last frame that may be seen: a hunt keeps the right code back.
  get last() {
    return this.hunt.isOpen ? this.film.chapterEnd(0) : this.film.last;
  }

  // With `from`, the picture runs through the operations on the way.
  go(wanted, glide = GLIDE, from = null) {
    const { film, root, parts } = this;
    const frame = clamp(film.first, wanted, this.last);
    const chapter = film.chapters[film.chapterAt(frame)];
    const opens = Boolean(film.intro) && frame === film.opening && !film.excerpt;
    this.frame = frame;
    this.detail.show(frame);
    this.predict.show(frame);
    this.motion.show(frame, glide, from);
    this.panes.show(frame, opens ? film.intro : film.caption(frame, this.stride));
    this.links.show(frame, opens);
    this.log.show(frame);
    this.hunt.show(frame);
    this.controls.show();
    showLegend(parts.legend, chapter.links, film.language.null);
    setText(parts.words, film.text("words", frame));
    root.dataset.step = frame;
    if (root.dataset.chapter !== chapter.key) root.dataset.chapter = chapter.key;
    this.memory.keep({ address: film.address(frame) });
  }

  jump(frame, glide = GLIDE) {
    this.autoplay.stop();
    this.go(frame, glide);
  }

  forward(fixedStride, glide = GLIDE) {
    const { film, frame, predict } = this;
    this.detail.leaveAt(1);
    const stride = fixedStride ?? this.stride;
    const target = Math.min(film.after(frame, stride), this.last);
    const question = predict.between(frame, target);
    if (question) predict.ask(question);
    else this.go(target, glide, film.run(target, stride) ? frame : null);
    if (this.root.matches(".small")) this.uncover();
  }

  // On a phone Next floats at the bottom, and the page's own widgets may have pushed the rest down.
  uncover() {
    const { parts, buttons, root } = this;
    const lowest = root.matches(".narrow") ? parts.caption.parentElement : parts.diagram;
    const next = buttons.next.getBoundingClientRect();
    const edge = root.matches(".narrow") ? next.top : next.bottom;
    if (lowest.getBoundingClientRect().bottom > edge + 1) lowest.scrollIntoView({ block: "end" });
  }

  back() {
    this.detail.leaveAt(0);
    this.go(this.film.before(this.frame, this.stride));
  }
}
