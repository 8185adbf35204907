// The table of rounds or swaps, whose rows jump to their steps.

import { make, rich } from "./dom.js";

export class Log {
  constructor(player) {
    const { film, parts, buttons } = player;
    this.player = player;
    this.chosen = null;
    this.furthest = 0;
    if (!film.log) return;
    buttons.log.hidden = false;
    buttons.log.textContent = film.log.title;
    this.rows = film.log.rows.map(([step, [first, ...cells]]) => {
      const jump = make("button", { "aria-label": `Go to ${film.log.title}, ${first}` }, first);
      const rest = cells.map((cell) => make("td", {}, ...rich(cell)));
      const row = make("tr", {}, make("td", {}, jump), ...rest);
      row.addEventListener("click", () => {
        this.chosen = true;
        player.jump(step);
      });
      return [step, row];
    });
    const head = make("tr", {}, ...film.log.columns.map((name) => make("th", {}, name)));
    this.body = make("tbody");
    this.empty = make("p", { class: "quiet" }, "Rounds appear here as they are played.");
    parts.logPane.append(make("table", {}, make("thead", {}, head), this.body), this.empty);
  }

  toggle() {
    this.chosen = this.player.parts.logPane.hidden;
    this.show(this.player.step);
  }

  show(step) {
    const { film, parts, buttons, predict } = this.player;
    if (!film.log) return;
    const { secret } = film.log;
    const open = !predict.asking && (this.chosen ?? (secret && step === film.last));
    parts.logPane.hidden = !open;
    parts.codePane.hidden = open;
    buttons.log.setAttribute("aria-pressed", open);
    // Once the result has been seen there is nothing left to give away.
    if (step === film.last) this.furthest = step;
    if (!open) return;
    const known = this.rows.filter(([at]) => !secret || at <= Math.max(step, this.furthest));
    if (known.length !== this.body.children.length) {
      this.body.replaceChildren(...known.map(([, row]) => row));
    }
    this.empty.hidden = known.length > 0 || !secret;
    const current = known.findLast(([at]) => at <= step)?.[1];
    for (const [, row] of known) row.classList.toggle("current", row === current);
    if (current) parts.logPane.scrollTop = current.offsetTop - parts.logPane.clientHeight / 2;
  }
}
