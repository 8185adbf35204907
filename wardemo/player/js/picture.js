// Shows the elements that a step calls for, and glides what moved.

const LAYERS = 5;
// Each layer has a second group for what changes at most steps, so the first is seldom repainted.
const BUSY = /\b(tag|item|marker|roll)\b/;
const STATE_NAMES = [null, "plain", "new", "ghost", "lost"];
export const SVG = "http://www.w3.org/2000/svg";
const SMALLEST_CARD = 14.5;
const LONGEST_ANIMATED_JUMP = 400;

function sum(coordinate, offset) {
  return Number((Number(coordinate) + offset).toFixed(2));
}

// Moves every "x,y" pair in a path.
export function shifted(path, x, y) {
  return path.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, a, b) => `${sum(a, x)},${sum(b, y)}`);
}

export class Picture {
  constructor(holder, film) {
    this.film = film;
    this.holder = holder;
    holder.innerHTML = `<svg xmlns="${SVG}" class="picture" role="img">${"<g></g>".repeat(2 * LAYERS)}</svg>`;
    this.svg = holder.firstChild;
    this.groups = [];
    this.states = new Uint8Array(film.elements.x.length);
    this.step = null;
    this.running = [];
    this.dragged = 0;
    holder.addEventListener("pointermove", (event) => {
      if (event.buttons) this.drag(event.movementX);
    });
  }

  // On a small screen, to look at the rest. The next step finds the action again.
  drag(pixels) {
    const { x, width } = this.svg.viewBox.baseVal;
    const wanted = x - (pixels * width) / this.room[0];
    this.dragged += Math.max(0, Math.min(this.film.size[0] - width, wanted)) - x;
    this.frame();
  }

  // An element is Graphviz's drawing of its stamp, moved into place. It is made on first use.
  create(element) {
    const { stamp, x, y } = this.film.elements;
    const { style, layer, svg } = this.film.stamps[stamp[element]];
    const group = document.createElementNS(SVG, "g");
    group.id = `e${element}`;
    group.setAttribute("class", style);
    // Coordinates, not a transform: hundreds of transforms make every repaint slow.
    group.innerHTML = svg;
    for (const shape of group.children) {
      for (const name of ["d", "points"].filter((each) => shape.hasAttribute(each))) {
        shape.setAttribute(name, shifted(shape.getAttribute(name), x[element], y[element]));
      }
      const [across, down] = { text: ["x", "y"], ellipse: ["cx", "cy"] }[shape.tagName] ?? [];
      if (!across) continue;
      shape.setAttribute(across, sum(shape.getAttribute(across), x[element]));
      shape.setAttribute(down, sum(shape.getAttribute(down), y[element]));
    }
    // In a fixed order, so that what lies on top does not depend on the way here.
    const parent = this.svg.children[2 * layer + BUSY.test(style)];
    let next = null;
    for (let other = parent.lastChild; other?.number > element; other = other.previousSibling)
      next = other;
    group.number = element;
    parent.insertBefore(group, next);
    return group;
  }

  show(step, duration) {
    // The new state goes up at once; an animation only decorates it, so no key ever waits.
    for (const animation of this.running.splice(0)) animation.cancel();
    const [before, from] = [this.states, this.step];
    const arrived = [];
    this.states = this.film.statesAt(step);
    for (let element = 0; element < before.length; element++) {
      const state = this.states[element];
      if (state === before[element]) continue;
      this.groups[element] ??= this.create(element);
      if (state) this.groups[element].dataset.state = STATE_NAMES[state];
      else delete this.groups[element].dataset.state;
      if (!before[element]) arrived.push(element);
    }
    this.step = step;
    this.dragged = 0;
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
      return Math.max(0, Math.min(size[axis] - span, wanted)) + (axis ? 0 : this.dragged);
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
        // Arrows wait for a slide to end. Otherwise only what was just written fades in.
        const { classList, dataset } = this.groups[element];
        const fade = origins.size ? [0, 0, 1] : [0.3, 1, 1];
        if (origins.size ? classList.contains("edge") : dataset.state === "new") {
          play(element, { strokeOpacity: fade, fillOpacity: fade });
        }
        continue;
      }
      const [dx, dy] = [x[origin] - x[element], y[origin] - y[element]];
      // Cards bow to one side, so that two changing places pass each other.
      const crosses = !origins.has(element) && this.groups[element].classList.contains("item");
      const bow = crosses ? Math.min(0.5, 80 / (Math.hypot(dx, dy) || 1)) : 0;
      const path = `path("M ${dx} ${dy} Q ${dx / 2 - dy * bow} ${dy / 2 + dx * bow} 0 0")`;
      const halo = crosses ? { strokeWidth: ["9px", "9px"] } : {};
      play(element, { offsetPath: [path, path], offsetDistance: ["0%", "100%"], ...halo });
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
