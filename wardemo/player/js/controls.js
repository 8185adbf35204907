// Turns buttons and keys into actions.

import { isFullScreen, setPressed, setText } from "./dom.js";
import { listenForKeys } from "./keys.js";

const STRIDES = ["line", "pointer", "operation", "story"];

export class Controls {
  constructor(player) {
    const { root, film, parts, buttons, memory, ended } = player;
    this.player = player;
    parts.about.textContent = film.about;
    parts.rules.hidden = buttons.rules.hidden = !film.about;
    buttons.fullScreen.hidden = !document.fullscreenEnabled;
    buttons.story.hidden =
      film.stride !== "story" && `${film.stops.story}` === `${film.stops.operation}`;
    parts.speed.value = memory.choices.speed ?? "1";
    parts.speed.addEventListener("change", () => {
      memory.choose({ speed: parts.speed.value });
      root.focus({ preventScroll: true });
    });
    this.showCode(memory.choices.code ?? true);
    listenForKeys(this, ended.signal);
    root.addEventListener("click", (event) => this.onClick(event), { signal: ended.signal });
  }

  get dialog() {
    return this.player.root.querySelector("dialog[open]");
  }

  // An excerpt is one stage of several, and its end leads to the next.
  get leadsOn() {
    const { film, frame, page } = this.player;
    return film.excerpt && frame === film.last && (!page.offline || page.reels[page.number + 1]);
  }

  next(again) {
    const { player } = this;
    if (!player.predict.asking && !this.leadsOn) player.forward();
    else if (again) return;
    else if (player.predict.asking) player.predict.answer(null);
    else window.dispatchEvent(new Event("wardemo:onward"));
  }

  show() {
    const { buttons, stride } = this.player;
    setText(buttons.next, this.leadsOn ? "Go on →" : "Next →");
    for (const name of STRIDES) setPressed(buttons[name], name === stride);
  }

  onClick(event) {
    const { root, parts, predict } = this.player;
    const button = event.target.closest("button");
    if (button?.dataset.act) this.act(button.dataset.act, event.detail > 1);
    // After a mouse click Space should play, not press that button again.
    if (button && event.detail && !this.dialog) {
      (predict.asking ? parts.quiz : root).focus({ preventScroll: true });
    }
  }

  // `again` is the second half of a double click, or a key that is held down.
  act(action, again = false) {
    const { player } = this;
    const { film, frame, autoplay, detail, predict, hunt, log, share } = player;
    const moves = {
      next: () => this.next(again),
      back: () => player.back(),
      detail: () => (detail.span ? detail.leave() : detail.enter()),
      detailIn: () => detail.enter(),
      detailOut: () => detail.leave(),
      nextChapter: () => player.go(film.after(frame, "chapter")),
      previousChapter: () => player.go(film.before(frame, "chapter")),
      first: () => player.go(film.first),
      last: () => player.go(film.last),
      nextMarked: () => log.nextMarked(),
      predict: () => predict.toggle(),
      giveUp: () => hunt.end("shown"),
      faultyCode: () => player.go(film.hunt.faulty),
      rightCode: () => player.go(film.hunt.right),
      rules: () => this.help(),
      help: () => this.help(),
      share: () => share.open(),
    };
    const adjustments = {
      auto: () => autoplay.toggle(),
      code: () => this.showCode(player.root.dataset.code === "off"),
      log: () => log.toggle(),
      close: () => this.dialog.close(),
      copy: () => share.copy(),
      fullScreen: () => this.toggleFullScreen(),
    };
    if (action in moves) {
      autoplay.stop();
      moves[action]();
    } else if (action in adjustments) adjustments[action]();
    else if (STRIDES.includes(action)) this.setStride(action);
    else share.save(action);
  }

  setStride(stride) {
    const { player } = this;
    player.detail.set(null);
    player.memory.choose({ stride });
    if (player.predict.isSpeaking) this.show();
    else player.go(player.frame, 0);
  }

  showCode(on) {
    const { root, buttons, memory } = this.player;
    root.dataset.code = on ? "on" : "off";
    buttons.code.textContent = on ? "Hide the code" : "Show the code";
    memory.choose({ code: on });
  }

  help() {
    const { parts } = this.player;
    parts.helpWords.textContent = parts.words.textContent;
    parts.helpNull.textContent = this.player.film.language.null;
    parts.helpDialog.showModal();
  }

  toggleFullScreen() {
    if (isFullScreen(this.player.root)) document.exitFullscreen();
    else if (document.fullscreenEnabled) this.player.root.requestFullscreen();
  }
}
