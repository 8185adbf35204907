// The call stack, code, variables, cost and caption of a frame.

import { make, rich, setText } from "./dom.js";

const LONG_CAPTION = 96;
const LONG_LISTING = 15;

export class Panes {
  constructor(parts, film) {
    this.parts = parts;
    this.film = film;
    this.shown = {};
  }

  show(frame, caption) {
    const { film, parts } = this;
    const { frames } = film;
    if (this.changed("source", frames.source[frame])) this.list(frames.source[frame]);
    if (this.changed("stack", frames.stack[frame])) {
      const calls = film.text("stack", frame).split("\t");
      const inner = make("b", {}, calls.pop());
      parts.stack.replaceChildren(calls.map((call) => `${call} › `).join(""), inner);
    }
    if (this.changed("variables", frames.variables[frame])) {
      const rows = frames.variables[frame].map((row) => film.strings[row].split("\t"));
      parts.variables.replaceChildren(
        ...rows.map(([name, value]) =>
          make("div", {}, make("dt", {}, ...rich(name)), make("dd", {}, ...rich(value))),
        ),
      );
    }
    this.highlight(frames.line[frame], false);
    if (this.changed("cost", frames.cost[frame])) this.count(film.text("cost", frame));
    setText(parts.total, film.text("total", frame));
    this.say(caption);
  }

  // Marks the line that is about to run, and blanks it if it would give the answer away.
  ask({ frame, prompt, blank }) {
    const line = this.highlight(this.film.frames.line[frame], true);
    if (line && blank) {
      line.textContent = line.textContent.match(/^\s*/)[0] + blank;
      this.shown.source = null;
    }
    this.say(prompt);
  }

  say(sentence) {
    const { caption } = this.parts;
    setText(caption, sentence);
    caption.classList.toggle("long", caption.textContent.length > LONG_CAPTION);
  }

  // "push is O(1): 2 pointer writes, 0 hops"
  count(cost) {
    const { claim, counts } = this.parts;
    const split = cost.indexOf(": ") + 1;
    setText(claim, cost.slice(0, split));
    setText(counts, cost.slice(split));
    counts.style.setProperty("--characters", Math.max(28, counts.textContent.length));
  }

  changed(name, value) {
    const differs = this.shown[name] !== value;
    this.shown[name] = value;
    return differs;
  }

  list(index) {
    const { sources, lineNumbers, atFault } = this.film;
    const { lines, columns, rows = 0 } = sources[index];
    const { code } = this.parts;
    const digits = lineNumbers ? `${Math.max(...lines.map(([number]) => number))}`.length : 0;
    code.classList.toggle("numbered", lineNumbers);
    code.style.setProperty("--digits", digits);
    code.style.setProperty("--columns", columns + (digits && digits + 2)); // a gap, and the ✗
    code.style.setProperty("--lines", lines.length);
    code.style.setProperty("--variable-rows", rows);
    code.replaceChildren(
      ...lines.map(([number, html]) => {
        const line = make("div", { class: "line", "data-line": number });
        line.innerHTML = html; // Pygments has escaped it
        line.classList.toggle("at-fault", `${atFault}` === `${index},${number}`);
        return line;
      }),
    );
  }

  highlight(number, upcoming) {
    const { code, codePane, variables } = this.parts;
    const was = code.querySelector("[aria-current]");
    was?.removeAttribute("aria-current");
    was?.classList.remove("upcoming");
    const line = code.querySelector(`[data-line="${number}"]`);
    line?.setAttribute("aria-current", "step");
    line?.classList.toggle("upcoming", upcoming);
    // Only someone else's long method overflows the pane.
    const wanted = line ?? code.querySelector(".at-fault");
    if (wanted && code.children.length > LONG_LISTING) {
      codePane.scrollTop = wanted.offsetTop - (codePane.clientHeight - variables.offsetHeight) / 2;
    }
    return line;
  }
}
