// Shows the elements that a frame calls for, and glides what moved.

const LAYERS = 5;
// Each layer has a second group for what changes at most frames, so the first is seldom repainted.
const BUSY = /\b(tag|item|marker|roll|total)\b/;
const STATE_NAMES = [null, "plain", "new", "ghost", "lost"];
export const SVG = "http://www.w3.org/2000/svg";
const LONGEST_ANIMATED_JUMP = 400;
// The attributes that say where each kind of shape is.
const OUTLINES = { path: "d", polygon: "points", polyline: "points" };
const CENTRES = { text: ["x", "y"], ellipse: ["cx", "cy"] };

function sum(coordinate, offset) {
  return Math.round((Number(coordinate) + offset) * 100) / 100;
}

// Moves every "x,y" pair in a path.
export function shifted(path, x, y) {
  return path.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, a, b) => `${sum(a, x)},${sum(b, y)}`);
}

function move(shape, x, y) {
  const outline = OUTLINES[shape.tagName];
  if (outline) return shape.setAttribute(outline, shifted(shape.getAttribute(outline), x, y));
  const [across, down] = CENTRES[shape.tagName];
  shape.setAttribute(across, sum(shape.getAttribute(across), x));
  shape.setAttribute(down, sum(shape.getAttribute(down), y));
}

export class Picture {
  constructor(holder, film) {
    this.film = film;
    this.holder = holder;
    holder.innerHTML = `<svg xmlns="${SVG}" class="picture" role="img">${"<g></g>".repeat(2 * LAYERS)}</svg>`;
    this.svg = holder.firstChild;
    this.groups = [];
    this.states = new Uint8Array(film.elements.x.length);
    this.frame = null;
    this.running = [];
    this.svg.setAttribute("viewBox", `0 0 ${film.size.join(" ")}`);
  }

  // Parsed once: a deck is 52 copies of a few stamps.
  original(number) {
    const stamp = this.film.stamps[number];
    if (!stamp.group) {
      stamp.group = document.createElementNS(SVG, "g");
      stamp.group.setAttribute("class", stamp.style);
      stamp.group.innerHTML = stamp.svg;
    }
    return stamp.group;
  }

  // An element is Graphviz's drawing of its stamp, moved into place. It is made on first use.
  create(element) {
    const { stamp, x, y } = this.film.elements;
    const { style, layer } = this.film.stamps[stamp[element]];
    const group = this.original(stamp[element]).cloneNode(true);
    group.id = `e${element}`;
    // Coordinates, not a transform: hundreds of transforms make every repaint slow.
    for (const shape of group.children) move(shape, x[element], y[element]);
    // In a fixed order, so that what lies on top does not depend on the way here.
    const parent = this.svg.children[2 * layer + BUSY.test(style)];
    let next = null;
    for (let other = parent.lastChild; other?.number > element; other = other.previousSibling)
      next = other;
    group.number = element;
    parent.insertBefore(group, next);
    return group;
  }

  show(frame, duration) {
    // The new state goes up at once; an animation only decorates it, so no key ever waits.
    for (const animation of this.running.splice(0)) animation.cancel();
    const [before, from] = [this.states, this.frame];
    const arrived = [];
    this.states = this.film.statesAt(frame);
    for (let element = 0; element < before.length; element++) {
      const state = this.states[element];
      if (state === before[element]) continue;
      this.groups[element] ??= this.create(element);
      if (state) this.groups[element].dataset.state = STATE_NAMES[state];
      else delete this.groups[element].dataset.state;
      if (!before[element]) arrived.push(element);
    }
    this.frame = frame;
    this.svg.setAttribute("aria-label", this.film.text("words", frame));
    const near = from !== null && Math.abs(frame - from) <= LONGEST_ANIMATED_JUMP;
    if (duration && near) this.animate(before, arrived, from, duration);
  }

  animate(before, arrived, from, duration) {
    const origins = this.shifts(from, this.frame);
    const { thread, x, y } = this.film.elements;
    const sources = new Map();
    before.forEach((state, element) => {
      const left = !this.states[element];
      if (state && thread[element] && (left || !sources.has(thread[element]))) {
        sources.set(thread[element], element);
      }
    });
    const timing = { duration, easing: "ease-in-out" };
    const play = (element, keyframes) =>
      this.running.push(this.groups[element].animate(keyframes, timing));

    for (const element of new Set([...arrived, ...origins.keys()])) {
      if (!this.states[element]) continue;
      const origin = origins.get(element) ?? sources.get(thread[element]);
      if (origin === undefined) {
        // Arrows wait for a shift to end. Otherwise only what was just written fades in.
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

  // For each node that moved between two frames, the element that it started as.
  shifts(from, to) {
    const direction = Math.sign(to - from);
    let origins = new Map();
    for (let frame = from; frame !== to; frame += direction) {
      const moves = this.film.moves[direction > 0 ? frame + 1 : frame];
      if (!moves) continue;
      const pairs = moves.map((pair) => (direction > 0 ? pair : [pair[1], pair[0]]));
      const earlier = origins;
      origins = new Map(pairs.map(([start, end]) => [end, earlier.get(start) ?? start]));
    }
    return origins;
  }

  // A picture of any frame, with nothing hidden in it.
  still(frame) {
    const picture = new Picture(document.createElement("div"), this.film);
    picture.show(frame, 0);
    return picture.svg;
  }
}
