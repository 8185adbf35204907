// Puts a player into a page, and gives it the right film at the right place.

import { make } from "./dom.js";
import { Film } from "./film.js";
import { dismissConnectionErrors, isServerGone } from "./host.js";
import { isTyping } from "./keys.js";
import { Memory } from "./memory.js";
import { Player } from "./player.js";
import { Screen } from "./screen.js";
import { unpack } from "./unpack.js";

const PATIENCE = 10000; // for the server's film for this screen

// Through the address, so that a reload and Back know of it.
function chooseReel(number) {
  location.hash = `lesson=${number}`;
}

class Mount {
  constructor(parent, assets, source) {
    Object.assign(this, { assets, source, ended: new AbortController(), updates: 0 });
    const { signal } = this.ended;
    const on = (name, listener) => window.addEventListener(name, listener, { signal });
    this.screen = new Screen(parent, assets.css, () => signal.aborted || this.resized(), signal);
    on("hashchange", () => this.data.offline && this.follow(this.data));
    on("wardemo:onward", () => this.data.offline && chooseReel(this.player.page.number + 1));
    on("popstate", () => (this.wentBack = true));
    on("wardemo:where", (event) => Object.assign(event.detail, this.where));
    on("wardemo:ahead", (event) => this.play(event.detail));
    dismissConnectionErrors(signal);
  }

  destroy() {
    this.opening = null;
    clearTimeout(this.waiting);
    this.player?.destroy();
    this.ended.abort();
  }

  // Streamlit calls again on every change of data or theme. So the page may repeat its last word
  // when a film that was made ahead is already on.
  update(data) {
    this.send = data.send;
    this.screen.theme();
    if (data.offline) this.follow((this.data = data));
    else if (data.signature !== this.lastWord) this.play(data);
    this.lastWord = data.signature;
  }

  play(data) {
    if (data.signature === this.data?.signature) return;
    this.data = data;
    this.open(0);
  }

  // An offline page's address may name a lesson and a step.
  follow({ reels, number = 0 }) {
    const hash = new URLSearchParams(location.hash.slice(1));
    const named = hash.get("lesson") ?? "";
    this.open(/^\d+$/.test(named) && reels[named] ? Number(named) : number, hash.get("step"));
  }

  resized() {
    const { player, screen } = this;
    if (!player || !screen.root.isConnected) return;
    screen.fit(player.film);
    if (screen.name === this.suited) return;
    this.suited = screen.name;
    if (this.data.offline) this.open(player.page.number, player.memory.place.start);
    else this.send("screen", screen.name);
  }

  // The server guessed the screen wrong. Its answer overtakes the wait.
  async askForScreen(opening) {
    this.send("screen", this.suited);
    const deadline = performance.now() + PATIENCE;
    while (opening === this.opening && !isServerGone() && performance.now() < deadline) {
      await new Promise((resolve) => (this.waiting = setTimeout(resolve, 100)));
    }
  }

  async open(number, step = null) {
    const { data, screen, assets, source } = this;
    const opening = (this.opening = {});
    const reel = data.reels[number];
    this.suited = screen.name;
    if (!data.offline && !reel.films[screen.name]) await this.askForScreen(opening);
    if (opening !== this.opening) return;
    const film = new Film(await unpack(reel.films[screen.name] ?? Object.values(reel.films)[0]));
    if (opening !== this.opening) return;

    const old = this.player;
    const memory = data.offline
      ? new Memory(location.pathname, number)
      : new Memory(reel.route, reel.lesson);
    // New settings start afresh, unless Back brought them; so does a lesson that is run again.
    const same = memory.place === old?.memory.place;
    const arrived = !old || reel.route !== old.reel.route;
    const mayResume = arrived || this.wentBack || (same && data.take === old.page.take);
    const resumed = memory.begin(step ?? reel.start, mayResume);
    this.wentBack = false;
    old?.destroy();
    screen.fit(film); // before anything changes, so that the new player is laid out only once
    this.player = new Player(screen.root, film, { ...data, number, assets, source }, memory);
    this.offerReels();
    this.player.go(film.frameAt(memory.place.address) ?? film.opening, 0);
    if (data.autoplay && !resumed) this.player.autoplay.start("line");
    this.announce(film);
  }

  announce({ length, verdict }) {
    const { root } = this.screen;
    Object.assign(root.dataset, { steps: length, testid: "player", verdict });
    if (!verdict) delete root.dataset.verdict;
    // Take the keys, unless someone is typing or finding their way by keyboard.
    let active = document.activeElement;
    while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
    if (!isTyping(active) && !active?.matches(":focus-visible")) {
      root.focus({ preventScroll: true });
    }
    window.dispatchEvent(new Event("wardemo:shown"));
  }

  offerReels() {
    const { parts, page, root } = this.player;
    if (page.reels.length < 2) return;
    parts.reels.append(...page.reels.map((reel) => make("option", {}, reel.title)));
    parts.reels.selectedIndex = page.number;
    parts.reels.addEventListener("change", () => {
      root.focus({ preventScroll: true });
      chooseReel(parts.reels.selectedIndex);
    });
    parts.banner.hidden = parts.reels.hidden = false;
  }

  // So that the page's buttons can act on what is on screen.
  get where() {
    const { reel, autoplay } = this.player ?? {};
    return reel && { query: reel.query, frame: autoplay.heading };
  }
}

export function mounter(assets, source) {
  const mounts = new WeakMap();
  return (parent, data) => {
    if (!mounts.has(parent)) mounts.set(parent, new Mount(parent, assets, source));
    const mount = mounts.get(parent);
    const update = ++mount.updates;
    mount.update(data);
    // Streamlit also cleans up after an update that a later one has overtaken.
    return () => {
      if (update !== mount.updates) return;
      mount.destroy();
      mounts.delete(parent);
    };
  };
}
