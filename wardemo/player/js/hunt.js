// Bug hunt: the lines of code are the answers, and the right code is locked until one is found.

import { make, rich } from "./dom.js";

export class Hunt {
  constructor(player) {
    this.player = player;
    this.case = player.film.hunt;
    this.solved = !this.case;
    if (!this.case) return;
    player.parts.banner.hidden = false;
    player.buttons.giveUp.hidden = false;
    this.prompt("Step through, then pick the guilty line in the code.");
    const pick = (event) => {
      const line = event.target.closest(".line");
      if (line && !this.solved) this.guess(Number(line.dataset.line));
    };
    player.parts.code.addEventListener("click", pick);
    player.parts.code.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      pick(event);
    });
  }

  get lastOpenStep() {
    const { film } = this.player;
    return this.solved ? film.last : film.chapterEnd(0);
  }

  prompt(lead) {
    const symptom = rich(this.case.symptom);
    this.player.parts.huntText.replaceChildren(...symptom, " ", make("b", {}, lead));
  }

  guess(line) {
    const { film, step } = this.player;
    const picked = String([film.frames.source[step], line]);
    if (this.case.guilty.map(String).includes(picked)) this.solve("✓ Found it.");
    else this.prompt("✗ That line is innocent. Try another.");
  }

  solve(lead, move = true) {
    const { film, parts, buttons, panes, root } = this.player;
    this.solved = true;
    [film.atFault] = this.case.guilty;
    panes.shown = {};
    parts.huntText.replaceChildren(make("b", {}, lead), " ", ...rich(this.case.verdict));
    buttons.giveUp.hidden = true;
    buttons.faultyCode.hidden = buttons.rightCode.hidden = false;
    if (!move) return;
    this.player.jump(this.case.faulty);
    root.focus({ preventScroll: true });
  }

  show(step) {
    if (!this.case) return;
    const { parts, buttons, timeline } = this.player;
    timeline.labels[1].disabled = !this.solved;
    buttons.faultyCode.setAttribute("aria-pressed", step === this.case.faulty);
    buttons.rightCode.setAttribute("aria-pressed", step === this.case.right);
    if (this.solved) return;
    for (const line of parts.code.children) {
      line.tabIndex = 0;
      line.setAttribute("role", "button");
    }
  }
}
