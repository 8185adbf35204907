// Stops before a frame that Python has set a question on, and marks the answer.

import { make, rich, setHidden, setPressed, setText } from "./dom.js";

export class Predict {
  constructor(player) {
    const { film, memory } = player;
    this.player = player;
    this.on = Boolean(film.excerpt || memory.choices.predict);
    // By a question's name: "right", "wrong" or "skipped". An excerpt asks afresh at each visit.
    this.marks = film.excerpt ? {} : memory.marks;
    for (const question of film.questions) question.name = this.nameOf(question);
    this.asking = null;
    this.retrying = []; // the missed questions that are still to be asked again
    this.targets = [];
    player.picture.svg.addEventListener("click", (event) => this.pickAt(event));
  }

  // The same in either language, and in a longer script; another in another game.
  nameOf({ frame, choices }) {
    const { film } = this.player;
    const right = choices.find((choice) => choice.right).label.replace(film.language.null, "");
    return `${film.address(frame)} ${right} ${film.text("words", frame).slice(0, 80)}`;
  }

  markOf(question) {
    return this.marks[question.name];
  }

  get questions() {
    const { film, last } = this.player;
    return film.questions.filter(({ frame }) => film.first < frame && frame <= last);
  }

  get missed() {
    return this.questions.filter((each) => ["wrong", "skipped"].includes(this.markOf(each)));
  }

  get isSpeaking() {
    return this.player.parts.quiz.hasChildNodes();
  }

  toggle() {
    const { player } = this;
    this.on = !this.on;
    this.retrying = [];
    player.memory.choose({ predict: this.on });
    player.go(player.frame);
    if (!this.on || this.isSpeaking) return;
    const more = this.between(player.frame, player.last);
    const hint = more ? "Step on, and it will stop to ask." : "No new question lies ahead.";
    this.say(make("p", {}, `Predict is on. ${hint}`), ...this.afresh());
  }

  // The question to ask on the way from one frame to another.
  between(from, to) {
    if (!this.on) return undefined;
    const open = (each) => from < each.frame && each.frame <= to && !this.markOf(each);
    return this.retrying[0] ?? this.questions.find(open);
  }

  ask(question) {
    const { player, retrying } = this;
    player.go(question.frame - 1);
    Object.assign(this, { asking: question, retrying });
    player.log.show(player.frame);
    player.links.show(player.frame, false);
    player.panes.ask(question);
    const buttons = question.choices
      .filter((choice) => choice.button)
      .map((choice) => this.choiceButton(choice));
    this.targets = question.choices.filter((choice) => choice.box !== null);
    for (const { box } of this.targets) player.picture.groups[box].classList.add("choice");
    const hint = this.targets.length ? "Pick a node in the picture, or" : "Pick";
    const skip = quizButton(["Skip"], () => this.answer(null));
    this.say(make("span", { class: "quiet" }, hint), ...buttons, skip);
    // The group, not a button: Tab reaches the answers, and a stray Space picks none.
    player.parts.quiz.focus({ preventScroll: true });
  }

  choiceButton(choice) {
    const button = quizButton(rich(choice.label), () => this.answer(choice));
    const box = this.player.picture.groups[choice.box];
    for (const name of ["focus", "pointerenter", "blur", "pointerleave"]) {
      const on = name === "focus" || name === "pointerenter";
      button.addEventListener(name, () => box?.classList.toggle("chosen", on));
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
    const { player, asking: question, retrying } = this;
    const mark = !choice ? "skipped" : choice.right ? "right" : "wrong";
    this.marks[question.name] = mark;
    player.memory.keepMarks();
    player.go(question.reveal);
    this.retrying = retrying.slice(1);
    player.root.focus({ preventScroll: true });
    const right = question.choices.find((each) => each.right).label;
    const verdict = {
      skipped: `Skipped. It is ${right}.`,
      right: "✓ Right.",
      wrong: `✗ Not ${choice?.label}, but ${right}.`,
    }[mark];
    const words = [make("b", { class: mark }, ...rich(verdict)), " ", ...rich(question.why)];
    const more = this.retrying.length;
    if (more)
      words.push(` Next asks ${more === 1 ? "the last" : `another of the ${more}`} missed.`);
    const over = !more && (retrying.length || player.frame === player.last);
    this.say(make("p", {}, ...words), ...(over ? this.retry() : []));
  }

  retry() {
    const { missed } = this;
    const again = () => this.ask((this.retrying = missed)[0]);
    return missed.length ? [quizButton([`Try the ${missed.length} missed again`], again)] : [];
  }

  afresh() {
    const { player, marks } = this;
    const clear = () => {
      for (const name in marks) delete marks[name];
      player.memory.keepMarks();
      player.go(player.frame);
    };
    return Object.keys(marks).length ? [quizButton(["Clear the tally"], clear)] : [];
  }

  say(...content) {
    const { parts, root } = this.player;
    if (!content.length && !this.isSpeaking) return;
    parts.quiz.replaceChildren(...content);
    for (const part of [parts.timeline, parts.legend]) setHidden(part, content.length > 0);
    if (content.length && root.matches(".small")) {
      parts.quiz.scrollIntoView({ block: "nearest" });
    }
  }

  // Called at every move: a question or its answer belongs to one frame.
  show(frame) {
    const { picture, buttons, film, last } = this.player;
    for (const { box } of this.targets.splice(0)) {
      picture.groups[box].classList.remove("choice", "chosen");
    }
    Object.assign(this, { asking: null, retrying: [] });
    this.say();
    const marks = Object.values(this.marks).filter((mark) => mark !== "skipped");
    const right = marks.filter((mark) => mark === "right").length;
    setText(buttons.predict, this.on ? `Predict ${right}/${marks.length}` : "Predict");
    setPressed(buttons.predict, this.on);
    if (!this.on || frame !== last) return;
    const asked = this.questions.filter((question) => this.markOf(question)).length;
    const score = make("p", {}, `You got ${asked - this.missed.length} of ${asked} right here.`);
    if (asked) this.say(score, ...this.retry(), ...(film.excerpt ? [] : this.afresh()));
  }
}

// The second half of a double click must not press what the first has just put under it.
function quizButton(label, press) {
  const button = make("button", {}, ...label);
  button.addEventListener("click", (event) => event.detail > 1 || press());
  return button;
}
