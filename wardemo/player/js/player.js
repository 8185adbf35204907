// Holds the current step and turns actions into moves. It knows nothing of cards or lists.

import { setText } from "./dom.js";
import { Hunt } from "./hunt.js";
import { listenForKeys } from "./keys.js";
import { Log } from "./log.js";
import { Panes } from "./panes.js";
import { Picture } from "./picture.js";
import { remember } from "./place.js";
import { Predict } from "./predict.js";
import { Share } from "./share.js";
import { Timeline } from "./timeline.js";

const STRIDES = ["line", "operation", "story"];
const PAUSES = { line: 900, operation: 1300, story: 2000 };
const GLIDE = 420;

export class Player {
  // `show` is what the page gave: its reels, the player's own assets, and whether it is offline.
  constructor(root, film, reel, show) {
    Object.assign(this, { root, film, reel, show, step: 0, timer: null });
    root.innerHTML = show.assets.markup;
    const byData = (key) =>
      Object.fromEntries(
        [...root.querySelectorAll(`[data-${key}]`)].map((e) => [e.dataset[key], e]),
      );
    this.parts = byData("part");
    this.buttons = byData("act");
    this.picture = new Picture(this.parts.diagram, film);
    this.panes = new Panes(this.parts, film);
    this.timeline = new Timeline(this);
    this.predict = new Predict(this);
    this.log = new Log(this);
    this.hunt = new Hunt(this);
    this.share = new Share(this);
    this.parts.about.textContent = film.about;
    this.buttons.rules.hidden = !film.about;
    this.buttons.fullScreen.hidden = !document.fullscreenEnabled;
    this.setStride(film.stride);
    this.calm = matchMedia("(prefers-reduced-motion: reduce)");

    this.ended = new AbortController();
    listenForKeys(this, this.ended.signal);
    root.addEventListener("click", (event) => this.onClick(event), { signal: this.ended.signal });
    this.parts.speed.addEventListener("change", () => root.focus({ preventScroll: true }));
  }

  destroy() {
    this.pause();
    this.ended.abort();
  }

  get isFullScreen() {
    return this.root.matches(":fullscreen");
  }

  get preferences() {
    const { stride, parts, predict, root } = this;
    return {
      stride,
      speed: parts.speed.value,
      predict: predict.on,
      code: root.dataset.code !== "off",
    };
  }

  set preferences({ stride, speed, predict, code }) {
    this.setStride(stride);
    this.parts.speed.value = speed;
    this.predict.on = predict;
    this.showCode(code);
  }

  go(wanted, glide = GLIDE) {
    const { film, root } = this;
    const step = Math.max(0, Math.min(this.hunt.lastOpenStep, wanted));
    this.step = step;
    this.predict.clear();
    this.picture.show(step, this.calm.matches ? 0 : glide);
    this.panes.show(step);
    this.timeline.show(step);
    this.log.show(step);
    this.hunt.show(step);
    setText(this.parts.words, film.text("words", step));
    root.dataset.step = step;
    root.dataset.chapter = film.chapters[film.chapterAt(step)].key;
    this.keepPlace();
  }

  keepPlace() {
    remember(this.reel, {
      step: this.step,
      preferences: this.preferences,
      solved: this.hunt.solved,
    });
  }

  jump(step, glide = true) {
    this.pause();
    this.go(step, glide ? GLIDE : 0);
  }

  forward(stride, glide) {
    if (this.predict.asking) return this.predict.answer(null);
    const target = Math.min(this.film.after(this.step, stride), this.hunt.lastOpenStep);
    const question = this.predict.between(this.step, target);
    if (question) this.predict.ask(question);
    else this.go(target, glide);
  }

  // `stride` is fixed only where a page plays an operation that was just asked for.
  play(stride) {
    const pause = () => PAUSES[stride ?? this.stride] / Number(this.parts.speed.value);
    const tick = () => {
      if (!this.root.isConnected) return this.pause();
      this.forward(stride ?? this.stride, Math.min(GLIDE, pause() * 0.8));
      if (this.predict.asking || this.step >= this.hunt.lastOpenStep) this.pause();
      else this.timer = setTimeout(tick, pause());
    };
    setText(this.buttons.play, "Pause");
    // A screen reader could not keep up.
    this.parts.caption.setAttribute("aria-live", "off");
    tick();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    setText(this.buttons.play, "Play");
    this.parts.caption.setAttribute("aria-live", "polite");
  }

  setStride(stride) {
    this.stride = stride;
    for (const name of STRIDES) this.buttons[name].setAttribute("aria-pressed", name === stride);
  }

  showCode(on) {
    this.root.dataset.code = on ? "on" : "off";
    this.buttons.code.setAttribute("aria-pressed", on);
    this.picture.resize();
  }

  onClick(event) {
    const button = event.target.closest("button");
    if (button?.dataset.act) this.act(button.dataset.act);
    // After a mouse click Space should play, not press that button again.
    if (
      button &&
      event.detail &&
      !this.root.querySelector("dialog[open]") &&
      !this.predict.asking
    ) {
      this.root.focus({ preventScroll: true });
    }
  }

  act(action) {
    const { film, step, parts, hunt } = this;
    const actions = {
      next: () => this.forward(this.stride),
      back: () => this.go(film.before(step, this.stride)),
      nextChapter: () => this.go(film.after(step, "chapter")),
      previousChapter: () => this.go(film.before(step, "chapter")),
      first: () => this.go(0),
      last: () => this.go(film.last),
      predict: () => this.predict.toggle(),
      giveUp: () => hunt.solve("This is the line."),
      faultyCode: () => this.go(film.hunt.faulty),
      rightCode: () => this.go(film.hunt.right),
      rules: () => parts.rulesDialog.showModal(),
      share: () => this.share.open(),
      help: () => {
        parts.helpWords.textContent = film.text("words", step);
        parts.helpDialog.showModal();
      },
    };
    if (action in actions) {
      this.pause();
      actions[action]();
    } else {
      this.adjust(action);
      this.keepPlace();
    }
  }

  // The actions that do not stop playback.
  adjust(action) {
    if (STRIDES.includes(action)) this.setStride(action);
    else if (action === "play") this.togglePlay();
    else if (action === "code") this.showCode(this.root.dataset.code === "off");
    else if (action === "log") this.log.toggle();
    else if (action === "close") this.root.querySelector("dialog[open]").close();
    else if (action === "copy") this.share.copy();
    else if (action !== "fullScreen") this.share.save(action);
    else if (this.isFullScreen) document.exitFullscreen();
    else if (document.fullscreenEnabled) this.root.requestFullscreen();
  }

  togglePlay() {
    if (this.timer) return this.pause();
    if (this.step >= this.hunt.lastOpenStep) this.go(0);
    this.play();
  }
}
