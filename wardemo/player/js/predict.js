// Stops before a step that Python has set a question on, and marks the answer.

import { make, rich, setText } from "./dom.js";

export class Predict {
  constructor(player) {
    this.player = player;
    this.on = false;
    this.asking = null;
    this.marks = new Map(); // question: true, false, or null where it was skipped
    this.targets = [];
    player.picture.svg.addEventListener("click", (event) => this.pickAt(event));
  }

  toggle() {
    const { player } = this;
    this.on = !this.on;
    this.marks.clear();
    player.go(player.step);
    const more = player.film.questions.some((question) => question.step > player.step);
    const hint = more ? "Step on, and it will stop to ask." : "Go back to find its questions.";
    if (this.on) this.say(make("p", {}, `Predict is on. ${hint}`));
  }

  // The first open question on the way from one step to another.
  between(from, to) {
    const open = (q) => from < q.step && q.step <= to && !this.marks.has(q);
    return this.on ? this.player.film.questions.find(open) : undefined;
  }

  ask(question) {
    const { player } = this;
    player.go(question.step - 1);
    this.asking = question;
    player.log.show(player.step);
    player.panes.show(player.step, { caption: question.prompt, upcoming: question.step });
    const buttons = question.choices
      .filter((choice) => choice.button)
      .map((choice) => this.button(rich(choice.label), choice));
    this.targets = question.choices.filter((choice) => choice.box !== null);
    for (const { box } of this.targets) player.picture.groups[box].classList.add("choice");
    const hint = this.targets.length ? "Pick a node in the picture, or" : "Pick";
    this.say(make("span", { class: "quiet" }, hint), ...buttons, this.button(["Skip"], null));
    // The group, not a button: Tab reaches the answers, and a stray Space picks none.
    player.parts.quiz.tabIndex = -1;
    player.parts.quiz.focus({ preventScroll: true });
  }

  button(label, choice) {
    const button = make("button", {}, ...label);
    button.addEventListener("click", () => this.answer(choice));
    // Two nodes may hold equal items, so show which one a button means.
    const box = this.player.picture.groups[choice?.box];
    for (const [name, on] of Object.entries({
      focus: 1,
      pointerenter: 1,
      blur: 0,
      pointerleave: 0,
    })) {
      button.addEventListener(name, () => box?.classList.toggle("chosen", Boolean(on)));
    }
    return button;
  }

  pickAt({ clientX: x, clientY: y }) {
    const slack = 6;
    const choice = this.targets.find(({ box }) => {
      const { left, right, top, bottom } = this.player.picture.groups[box].getBoundingClientRect();
      return left - slack <= x && x <= right + slack && top - slack <= y && y <= bottom + slack;
    });
    if (choice) this.answer(choice);
  }

  answer(choice) {
    const question = this.asking;
    this.marks.set(question, choice && choice.right);
    this.player.go(question.reveal);
    this.player.root.focus({ preventScroll: true });
    const right = question.choices.find((each) => each.right).label;
    const [style, verdict] = !choice
      ? ["", `Skipped. It is ${right}.`]
      : choice.right
        ? ["right", "✓ Right."]
        : ["wrong", `✗ Not ${choice.label}, but ${right}.`];
    this.say(
      make("p", {}, make("b", { class: style }, ...rich(verdict)), " ", ...rich(question.why)),
    );
  }

  say(...content) {
    this.player.parts.quiz.replaceChildren(...content);
    this.player.parts.timeline.hidden = content.length > 0;
  }

  // Called at every move: a question or its answer belongs to one step.
  clear() {
    const { picture, buttons } = this.player;
    for (const { box } of this.targets.splice(0)) {
      picture.groups[box].classList.remove("choice", "chosen");
    }
    this.asking = null;
    this.say();
    const marked = [...this.marks.values()].filter((mark) => mark !== null);
    const tally = ` ${marked.filter(Boolean).length}/${marked.length}`;
    setText(buttons.predict, `Predict${this.on ? tally : ""}`);
    buttons.predict.setAttribute("aria-pressed", this.on);
  }
}
