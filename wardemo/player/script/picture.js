// Shows the elements that a step calls for, and glides what moved.

const LAYERS = 4;
const STATE_NAMES = [null, "plain", "new", "ghost", "lost"];
export const SVG = "http://www.w3.org/2000/svg";
const SMALLEST_CARD = 14.5;
const LONGEST_ANIMATED_JUMP = 400;

export class Picture {
  constructor(holder, film) {
    this.film = film;
    this.holder = holder;
    holder.innerHTML = `<svg xmlns="${SVG}" class="picture" role="img">${"<g></g>".repeat(LAYERS)}</svg>`;
    this.svg = holder.firstChild;
    this.groups = [];
    this.states = new Uint8Array(film.elements.x.length);
    this.step = null;
    this.running = [];
  }

  // An element is Graphviz's drawing of its stamp, moved into place. It is made on first use.
  create(element) {
    const { stamp, x, y } = this.film.elements;
    const { style, layer, svg } = this.film.stamps[stamp[element]];
    const group = document.createElementNS(SVG, "g");
    group.id = `e${element}`;
    group.setAttribute("class", style);
    group.setAttribute("transform", `translate(${x[element]} ${y[element]})`);
    group.innerHTML = svg;
    // In a fixed order, so that what lies on top does not depend on the way here.
    const next = this.groups.find((other, n) => n > element && other?.parentNode === this.svg.children[layer]);
    this.svg.children[layer].insertBefore(group, next ?? null);
    return group;
  }

  show(step, duration) {
    // The new state goes up at once; an animation only decorates it, so no key ever waits.
    for (const animation of this.running.splice(0)) animation.cancel();
    const [before, from] = [this.states, this.step];
    const arrived = [];
    this.states = this.film.statesAt(step);
    this.states.forEach((state, element) => {
      if (state === before[element]) return;
      this.groups[element] ??= this.create(element);
      if (state) this.groups[element].dataset.state = STATE_NAMES[state];
      else delete this.groups[element].dataset.state;
      if (!before[element]) arrived.push(element);
    });
    this.step = step;
    this.svg.setAttribute("aria-label", this.film.text("words", step));
    this.frame();
    const near = from !== null && Math.abs(step - from) <= LONGEST_ANIMATED_JUMP;
    if (duration && near) this.animate(before, arrived, from, duration);
  }

  resize() {
    this.room = [this.holder.clientWidth, this.holder.clientHeight];
    if (this.step !== null) this.frame();
  }

  // Where the whole canvas would make cards too small, show the part with the action.
  frame() {
    const { size, chapters, points, frames } = this.film;
    const scale = SMALLEST_CARD / chapters[this.film.chapterAt(this.step)].font;
    const focus = points[frames.focus[this.step]];
    const spans = size.map((whole, axis) => Math.min(whole, (this.room?.[axis] || 1e4) / scale));
    const corner = spans.map((span, axis) => {
      const stride = span / 4; // in coarse moves, or the view would shake at every hop
      const wanted = Math.round((focus[axis] - span / 2) / stride) * stride;
      return Math.max(0, Math.min(size[axis] - span, wanted));
    });
    const box = [...corner, ...spans].map(Math.round).join(" ");
    if (box !== this.svg.getAttribute("viewBox")) this.svg.setAttribute("viewBox", box);
  }

  animate(before, arrived, from, duration) {
    const origins = this.slides(from, this.step);
    const { track, x, y } = this.film.elements;
    const sources = new Map();
    before.forEach((state, element) => {
      const left = !this.states[element];
      if (state && track[element] && (left || !sources.has(track[element]))) {
        sources.set(track[element], element);
      }
    });
    const timing = { duration, easing: "ease-in-out" };
    const play = (element, keyframes) =>
      this.running.push(this.groups[element].animate(keyframes, timing));

    for (const element of new Set([...arrived, ...origins.keys()])) {
      if (!this.states[element]) continue;
      const origin = origins.get(element) ?? sources.get(track[element]);
      if (origin === undefined) {
        play(element, { opacity: [origins.size ? 0 : 0.35, origins.size ? 0 : 1, 1] });
        continue;
      }
      const [dx, dy] = [x[origin] - x[element], y[origin] - y[element]];
      // Cards bow to one side, so that two changing places pass each other.
      const crosses = !origins.has(element) && this.groups[element].classList.contains("item");
      const bow = crosses ? Math.min(0.25, 40 / (Math.hypot(dx, dy) || 1)) : 0;
      const path = [[dx, dy], [dx / 2 - dy * bow, dy / 2 + dx * bow], [0, 0]];
      play(element, { translate: path.map(([a, b]) => `${a}px ${b}px`) });
    }
  }

  // For each node that slid between two steps, the element that it started as.
  slides(from, to) {
    const direction = Math.sign(to - from);
    let origins = new Map();
    for (let step = from; step !== to; step += direction) {
      const moves = this.film.moves[direction > 0 ? step + 1 : step];
      if (!moves) continue;
      const pairs = moves.map((pair) => (direction > 0 ? pair : [pair[1], pair[0]]));
      const earlier = origins;
      origins = new Map(pairs.map(([start, end]) => [end, earlier.get(start) ?? start]));
    }
    return origins;
  }

  // A picture of any step, with nothing hidden in it.
  still(step) {
    const picture = new Picture(document.createElement("div"), this.film);
    picture.show(step, 0);
    return picture.svg;
  }

  // Back to front.
  get visible() {
    return [...this.svg.querySelectorAll("[data-state]")];
  }
}
