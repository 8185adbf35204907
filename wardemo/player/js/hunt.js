// Bug hunt: the lines of code are the answers, and the right code is locked until one is found.

import { make, rich, setPressed } from "./dom.js";

const ENDINGS = { found: "✓ Found it.", shared: "✓ Found it.", shown: "Here is the answer." };

export class Hunt {
  constructor(player) {
    const { film, parts, buttons, memory } = player;
    this.player = player;
    this.case = film.hunt;
    this.isOpen = Boolean(this.case);
    if (!this.case) return;
    parts.banner.hidden = parts.huntText.hidden = buttons.giveUp.hidden = false;
    parts.cost.hidden = true; // the code needs its room
    this.prompt("Step through, then pick the guilty line in the code.");
    const pick = (event) => {
      const line = event.target.closest(".line");
      if (line && this.isOpen) this.guess(Number(line.dataset.line));
    };
    parts.code.addEventListener("click", pick);
    parts.code.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      pick(event);
    });
    // A link into the right code comes from someone who has the answer.
    const linked = film.frameAt(memory.place.address) > film.chapterEnd(0);
    if (memory.place.hunt || linked) this.explain(memory.place.hunt ?? "shown");
  }

  prompt(lead) {
    const symptom = rich(this.case.symptom);
    this.player.parts.huntText.replaceChildren(...symptom, " ", make("b", {}, lead));
  }

  guess(line) {
    const { film, frame } = this.player;
    const picked = (place) => `${place}` === `${film.frames.source[frame]},${line}`;
    const guilty = this.case.guilty.findIndex(picked);
    if (guilty >= 0) this.end(guilty ? "shared" : "found");
    else if (this.case.warm.some(picked)) this.prompt("Warmer: the fault is inside that call.");
    else this.prompt("✗ That line is innocent. Try another.");
  }

  end(ending) {
    const { player } = this;
    this.explain(ending);
    player.jump(this.case.faulty);
    player.root.focus({ preventScroll: true });
  }

  explain(ending) {
    const { film, parts, buttons, panes, memory } = this.player;
    const { verdict, shared, guilty } = this.case;
    this.isOpen = false;
    memory.keep({ hunt: ending });
    [film.atFault] = guilty;
    panes.shown = {};
    const words = rich(ending === "shared" ? `${shared} ${verdict}` : verdict);
    parts.huntText.replaceChildren(make("b", {}, ENDINGS[ending]), " ", ...words);
    parts.banner.classList.add("explained");
    buttons.giveUp.hidden = true;
    buttons.faultyCode.hidden = buttons.rightCode.hidden = false;
  }

  show(frame) {
    if (!this.case) return;
    const { parts, buttons } = this.player;
    setPressed(buttons.faultyCode, frame === this.case.faulty);
    setPressed(buttons.rightCode, frame === this.case.right);
    if (!this.isOpen) return;
    for (const line of parts.code.children) {
      line.tabIndex = 0;
      line.setAttribute("role", "button");
    }
  }
}
