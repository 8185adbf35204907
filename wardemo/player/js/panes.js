// The call stack, code, variables, cost and caption of a step.

import { make, rich, setText } from "./dom.js";

export class Panes {
  constructor(parts, film) {
    this.parts = parts;
    this.film = film;
    this.shown = {};
  }

  // `upcoming` marks the line that is about to run, for a question.
  show(step, { caption, upcoming } = {}) {
    const { film, parts } = this;
    const { frames } = film;
    if (this.changed("source", frames.source[step])) this.list(frames.source[step]);
    this.highlight(frames.line[upcoming ?? step], upcoming !== undefined);
    if (this.changed("stack", frames.stack[step])) {
      const calls = film.text("stack", step).split("\t");
      const inner = make("b", {}, calls.pop());
      parts.stack.replaceChildren(calls.map((call) => `${call} › `).join(""), inner);
    }
    const rows = frames.variables[step].map((row) => film.strings[row].split("\t"));
    parts.variables.replaceChildren(
      ...rows.map(([name, value]) =>
        make("div", {}, make("dt", {}, ...rich(name)), make("dd", {}, ...rich(value))),
      ),
    );
    setText(parts.cost, film.text("cost", step));
    const sentence = caption ?? film.text("caption", step);
    parts.caption.replaceChildren(...rich(sentence));
    parts.caption.classList.toggle("long", parts.caption.textContent.length > 96);
  }

  changed(name, value) {
    const differs = this.shown[name] !== value;
    this.shown[name] = value;
    return differs;
  }

  list(index) {
    const { lines, columns, variables } = this.film.sources[index];
    const { code } = this.parts;
    code.style.setProperty("--columns", columns);
    code.style.setProperty("--lines", lines.length);
    code.style.setProperty("--variable-rows", Math.ceil(variables / 2));
    code.replaceChildren(
      ...lines.map(([number, html]) => {
        const line = make("div", { class: "line", "data-line": number });
        line.innerHTML = html; // Pygments has escaped it
        line.classList.toggle("at-fault", String(this.film.atFault) === `${index},${number}`);
        return line;
      }),
    );
  }

  highlight(number, upcoming) {
    for (const line of this.parts.code.children) {
      const current = Number(line.dataset.line) === number;
      line.classList.toggle("upcoming", current && upcoming);
      if (current) line.setAttribute("aria-current", "step");
      else line.removeAttribute("aria-current");
      // Only someone else's long method overflows the pane.
      if (current && this.parts.codePane && this.parts.code.children.length > 15) {
        const pane = this.parts.codePane;
        pane.scrollTop = line.offsetTop - pane.clientHeight / 2;
      }
    }
  }
}
