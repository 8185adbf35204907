// What this browser remembers: a draft for each task and language, and what has been solved.

const MOST_UNDOS = 40;
const unsaved = new Map(); // stands in where the browser refuses storage

function load(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`wardemo-lab ${key}`));
  } catch {
    return null;
  }
}

function save(key, value) {
  try {
    localStorage.setItem(`wardemo-lab ${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

export function solvedIn(task) {
  return load(`solved ${task}`) ?? [];
}

export function markSolved(task, language) {
  save(`solved ${task}`, [...new Set([...solvedIn(task), language])]);
}

export class Draft {
  text = null; // in the editor
  ran = null; // the code in the address when it was last seen
  given = null; // handed out by a start or a link, so not this student's own solution
  earlier = [];
  later = [];

  constructor(task, language) {
    this.key = `${task} ${language}`;
    Object.assign(this, load(this.key));
  }

  update(changes) {
    save(this.key, { ...Object.assign(this, changes) });
  }

  // So that Undo can bring the present text back.
  keep() {
    if (this.text === null || this.text === this.earlier.at(-1)) return;
    this.update({ earlier: [...this.earlier, this.text].slice(-MOST_UNDOS), later: [] });
  }

  replace(text) {
    if (text !== this.text) this.keep();
    this.update({ text });
  }

  travel(from, to) {
    if (!this[from].length) return;
    this[to].push(this.text);
    this.update({ text: this[from].pop() });
  }
}
