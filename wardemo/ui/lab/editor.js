// The lab's editor. It owns the text; the page hears of it only on Run.

import { Draft, markSolved, solvedIn } from "./drafts.js";
import { Sheet } from "./sheet.js";

// The quoted parts of a sentence are code.
function withCode(sentence) {
  const code = (textContent) => Object.assign(document.createElement("code"), { textContent });
  return sentence.split(/[“”]/).map((text, at) => (at % 2 ? code(text) : text));
}

class Editor {
  constructor(root) {
    Object.assign(this, { root, awaited: [] });
    this.sheet = new Sheet(root, () => this.show());
    root.addEventListener("click", ({ target }) => this.clicked(target.closest("button")));
    root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.run();
    });
  }

  part(name) {
    return this.root.querySelector(`[data-lab=${name}]`);
  }

  // Streamlit calls again on every rerun.
  update(data, send) {
    const isNews = JSON.stringify(data) !== JSON.stringify(this.data);
    Object.assign(this, { data, send });
    if (!isNews) return;
    this.draft = new Draft(data.task, data.language);
    this.receive(data, this.draft);
    if (data.right && data.code === this.draft.ran && data.code !== this.draft.given) {
      markSolved(data.task, data.language);
    }
    this.show();
  }

  // Decide between the code in the address and the draft. The loser stays within reach of Undo.
  receive({ task, code, asked, problem, otherLanguage, starts }, draft) {
    const answered = this.awaited.indexOf(code) + 1;
    this.awaited.splice(0, answered);
    if (answered || code === draft.ran) return;
    const other = new Draft(task, otherLanguage);
    const switched = asked === other.ran && (problem || asked !== code || !code);
    if ((switched || asked === null) && draft.text !== null) this.run();
    else if (switched && problem) this.start(starts.mixed ?? starts.empty);
    else {
      draft.replace(code);
      draft.update({ ran: code, given: code });
    }
  }

  clicked(button) {
    const { task, start, lab } = button?.dataset ?? {};
    if (task) this.open(task);
    else if (start) this.start(this.data.starts[start]);
    else if (lab === "undo") this.sheet.undo();
    else if (lab === "indent") this.sheet.indent(1);
    else if (lab === "outdent") this.sheet.indent(-1);
    else if (lab === "run" && this.run() && this.isAboveFilm()) {
      button.scrollIntoView({ behavior: "smooth", block: "start" });
    }
  }

  isAboveFilm() {
    return this.root.offsetWidth > innerWidth * 0.7;
  }

  open(task) {
    const draft = new Draft(task, this.data.language);
    if (draft.text === null || this.excess(draft) > 0) this.send({ task });
    else this.submit(task, draft);
  }

  start(code) {
    this.draft.replace(code);
    this.draft.update({ given: code });
    this.run();
  }

  run() {
    const fits = this.excess(this.draft) <= 0;
    if (fits) this.submit(this.data.task, this.draft);
    this.show();
    return fits;
  }

  submit(task, draft) {
    if (task !== this.data.task || draft.text !== this.data.code) this.awaited.push(draft.text);
    draft.update({ ran: draft.text });
    this.send({ task, code: draft.text });
  }

  excess(draft) {
    return [...draft.text].length - this.data.limit;
  }

  show() {
    const { data, draft } = this;
    const edited = draft.text !== data.code;
    this.root.classList.toggle("edited", edited);
    this.sheet.show(draft, data.comment, edited ? 0 : data.line);
    for (const name of ["goal", "header", "footer"]) this.part(name).textContent = data[name];
    this.part("fields").replaceChildren(...withCode(data.fields));
    this.part("mixed").hidden = draft.text !== data.starts.mixed;
    for (const button of this.root.querySelectorAll("[data-start]")) {
      button.hidden = !(button.dataset.start in data.starts);
    }
    this.part("undo").disabled = !draft.earlier.length;
    const [excess, limit] = [this.excess(draft), data.limit.toLocaleString("en")];
    const tooLong = `That is ${excess.toLocaleString("en")} over the limit of ${limit} characters.`;
    this.part("too-long").textContent = excess > 0 ? tooLong : "";
    this.showTasks();
  }

  showTasks() {
    const { tasks, task: open } = this.data;
    const [chips, score] = [this.part("tasks"), this.part("score")];
    tasks.forEach(([task, label], at) => {
      if (chips.children[at] === score) score.before(document.createElement("button"));
      const chip = chips.children[at];
      const languages = solvedIn(task);
      chip.dataset.task = task;
      chip.textContent = languages.length ? `✓ ${label}` : label;
      chip.title = languages.length ? `Solved in ${languages.join(" and ")}` : "";
      chip.classList.toggle("solved", languages.length > 0);
      chip.setAttribute("aria-pressed", task === open);
    });
    const solved = chips.querySelectorAll(".solved").length;
    score.textContent = `${solved} of ${tasks.length} solved`;
  }
}

export function mount({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".lab");
  root.editor ??= new Editor(root);
  root.editor.update(data, (query) => setTriggerValue("run", query));
}
