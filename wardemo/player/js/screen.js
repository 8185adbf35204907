// Keeps the player the right size, layout and theme for its window.

import { isFullScreen, make } from "./dom.js";
import { isHostDark, pageAround } from "./host.js";
import { isOnCloud } from "./pages.js";

const NARROW = 700;
const SHORT = 480;
const SQUARE = 940;
const LAYOUTS = ["narrow", "short", "square"];
const FULL_SIZE = [1240, 600]; // at which 1em is 16px

export class Screen {
  constructor(parent, css, onResize, signal) {
    const root = make("div", { class: "player", role: "region", tabindex: -1 });
    const style = make("style", {}, css);
    this.root = root;
    root.setAttribute("aria-label", "Lesson player");
    root.classList.toggle("cloud", isOnCloud());
    parent.append(style, root);
    this.dark = matchMedia("(prefers-color-scheme: dark)");
    this.dark.addEventListener("change", () => this.theme(), { signal });
    window.addEventListener("resize", onResize, { signal });
    // Messages above the player come and go, and it takes whatever height they leave.
    const sizes = new ResizeObserver(() => requestAnimationFrame(onResize));
    sizes.observe(root);
    sizes.observe(pageAround(root).content);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      style.remove();
      root.remove();
    });
  }

  // Not by the window's shape alone, which a phone's keyboard changes.
  get layout() {
    const width = this.root.clientWidth || innerWidth;
    if (width < SHORT || (width < NARROW && innerHeight > innerWidth)) return "narrow";
    if (innerHeight < SHORT) return "short";
    return width < SQUARE ? "square" : "wide";
  }

  // The film that suits it.
  get name() {
    return ["narrow", "square"].includes(this.layout) ? "narrow" : "wide";
  }

  theme() {
    this.root.dataset.theme = (isHostDark(this.root) ?? this.dark.matches) ? "dark" : "light";
  }

  fit(film) {
    const { root, layout } = this;
    const isFull = isFullScreen(root);
    const small = layout === "narrow" || layout === "short";
    const scrolled = isFull ? 0 : (pageAround(root).scroller?.scrollTop ?? scrollY);
    const room = Math.floor(innerHeight - root.getBoundingClientRect().top - scrolled - 6);
    const height = isFull ? innerHeight : Math.max(440, room);
    const scale = Math.max(0.72, Math.min(root.clientWidth / FULL_SIZE[0], height / FULL_SIZE[1]));
    for (const name of LAYOUTS) root.classList.toggle(name, name === layout);
    root.classList.toggle("small", small);
    root.style.height = small ? "" : `${height}px`;
    root.style.setProperty("--unit", `${small ? 16 : layout === "square" ? 14 : 16 * scale}px`);
    root.style.setProperty("--shape", film.size.join("/"));
  }
}
