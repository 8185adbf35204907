// Puts a player into a page, and keeps it the right size and theme.

import { make } from "./dom.js";
import { loadFilm, readMessage } from "./film.js";
import { isTyping } from "./keys.js";
import { recall } from "./place.js";
import { Player } from "./player.js";

const NARROW = 700;
const FULL_SIZE = [1240, 600]; // at which 1em is 16px

// Streamlit blocks the page with a dialog when its server goes, but a lesson needs no server.
function dismissConnectionError() {
  const dialog = document.querySelector("[data-testid=stDialog]");
  if (dialog?.querySelector("h2")?.textContent === "Connection error") {
    dialog.querySelector("button[aria-label=Close]")?.click();
  }
}

class Screen {
  constructor(parent, assets, source) {
    Object.assign(this, { assets, source, ended: new AbortController() });
    const { signal } = this.ended;
    this.root = make("div", { class: "player", role: "region", tabindex: -1 });
    this.root.setAttribute("aria-label", "Lesson player");
    this.style = make("style", {}, assets.css);
    parent.append(this.style, this.root);
    this.dark = matchMedia("(prefers-color-scheme: dark)");
    this.dark.addEventListener("change", () => this.theme(), { signal });
    window.addEventListener("resize", () => this.fit(), { signal });
    window.addEventListener("hashchange", () => this.data.offline && this.open(), { signal });
    // Messages above the player come and go, and it takes whatever height they leave.
    this.sizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    this.sizes.observe(this.root);
    this.sizes.observe(parent.host?.closest("[data-testid=stMainBlockContainer]") ?? document.body);
    this.dialogs = new MutationObserver(dismissConnectionError);
    this.dialogs.observe(document.body, { childList: true, subtree: true });
  }

  destroy() {
    this.data = null;
    this.player?.destroy();
    this.ended.abort();
    this.sizes.disconnect();
    this.dialogs.disconnect();
    this.style.remove();
    this.root.remove();
  }

  // Streamlit calls again on every change of data or theme.
  update(data) {
    this.theme();
    const signature = JSON.stringify(data);
    if (signature === this.signature) return;
    Object.assign(this, { data, signature });
    this.open();
  }

  async open(chosen) {
    const { data, root, assets, source } = this;
    const hash = new URLSearchParams(
      data.offline && chosen === undefined ? location.hash.slice(1) : "",
    );
    const number = chosen ?? (data.reels[hash.get("lesson")] ? Number(hash.get("lesson")) : 0);
    const reel = data.reels[number];
    const film = await loadFilm(reel.packed);
    if (data !== this.data) return; // overtaken while it was unpacking

    const preferences = this.player?.preferences;
    this.player?.destroy();
    const start = film.stepAt(hash.get("step") ?? "") ?? reel.start;
    const player = new Player(root, film, { ...reel, start }, { ...data, number, assets, source });
    const place = recall(player.reel);
    this.player = player;
    if (place ?? preferences) player.preferences = place?.preferences ?? preferences;
    if (film.hunt && (place?.solved || start > player.hunt.lastOpenStep)) {
      player.hunt.solve("Solved.", false);
    }
    this.offerReels(number);
    this.fit();
    player.go(place?.step ?? start, 0);
    if (data.autoplay && !place) player.play("line");
    Object.assign(root.dataset, { steps: film.last + 1, testid: "player" });
    // Take the keys, unless someone is typing or finding their way by keyboard.
    const active = document.activeElement;
    if (!isTyping(active) && !active?.matches(":focus-visible"))
      root.focus({ preventScroll: true });
  }

  offerReels(number) {
    const { banner, reels } = this.player.parts;
    if (this.data.reels.length < 2) return;
    reels.append(...this.data.reels.map((reel) => make("option", {}, reel.title)));
    reels.selectedIndex = number;
    reels.addEventListener("change", () => this.open(reels.selectedIndex));
    banner.hidden = reels.hidden = false;
  }

  theme() {
    const hosted = getComputedStyle(this.root).getPropertyValue("--st-background-color").trim();
    let dark = this.dark.matches;
    if (hosted) {
      const paint = document.createElement("canvas").getContext("2d");
      paint.fillStyle = hosted; // reads back as #rrggbb
      dark = parseInt(paint.fillStyle.slice(3, 5), 16) < 128;
    }
    this.root.dataset.theme = dark ? "dark" : "light";
  }

  fit() {
    const { root } = this;
    if (!root.isConnected) return;
    const full = root.matches(":fullscreen");
    const width = root.clientWidth;
    const narrow = width < NARROW && innerHeight > width;
    const scrolled = root.getRootNode().host?.closest("[data-testid=stMain]")?.scrollTop ?? scrollY;
    const top = root.getBoundingClientRect().top + scrolled;
    const height = full ? innerHeight : Math.max(440, Math.floor(innerHeight - top - 6));
    const scale = Math.max(0.72, Math.min(width / FULL_SIZE[0], height / FULL_SIZE[1]));
    root.classList.toggle("narrow", narrow);
    root.style.height = narrow ? "" : `${height}px`;
    root.style.setProperty("--unit", `${narrow ? 16 : 16 * scale}px`);
    this.player?.picture.resize();
  }
}

export function mounter(assets, source) {
  return (parent, data) => {
    parent.wardemoScreen ??= new Screen(parent, assets, source);
    parent.wardemoScreen.update(data instanceof Uint8Array ? readMessage(data) : data);
    return () => {
      parent.wardemoScreen?.destroy();
      delete parent.wardemoScreen;
    };
  };
}
