// The code being edited: a real textarea, over rows of buttons that wrap just as its lines do.

import { indentAfter, indented, isOff, moved, toggled } from "./lines.js";

const PAUSE = 1500; // ms without typing, after which Undo stops here

export class Sheet {
  constructor(root, changed) {
    Object.assign(this, { changed, typedAt: 0, tabLeaves: true });
    this.area = root.querySelector("textarea");
    this.rows = root.querySelector(".lab-rows");
    this.row = root.querySelector("template").content.firstElementChild;
    this.area.addEventListener("input", () => this.typed());
    this.area.addEventListener("keydown", (event) => this.pressed(event));
    this.area.addEventListener("beforeinput", (event) => this.aboutToType(event));
    this.area.addEventListener("pointerdown", () => (this.tabLeaves = false));
    this.area.addEventListener("blur", () => (this.tabLeaves = true));
    this.rows.addEventListener("click", (event) => this.tapped(event.target.closest("button")));
  }

  get lines() {
    return this.area.value.split("\n");
  }

  show(draft, comment, faultyLine) {
    Object.assign(this, { draft, comment });
    if (this.area.value !== draft.text) this.area.value = draft.text;
    const { lines, rows } = this;
    while (rows.children.length > lines.length) rows.lastChild.remove();
    while (rows.children.length < lines.length) rows.append(this.row.cloneNode(true));
    lines.forEach((line, at) => {
      const row = rows.children[at];
      const [toggle, text, up, down] = row.children;
      [toggle.textContent, text.textContent] = [at + 1, `${line}\u200b`];
      toggle.setAttribute("aria-label", `Line ${at + 1} runs`);
      toggle.setAttribute("aria-checked", !isOff(line, comment));
      up.setAttribute("aria-label", `Move line ${at + 1} up`);
      down.setAttribute("aria-label", `Move line ${at + 1} down`);
      [up.disabled, down.disabled] = [at === 0, at === lines.length - 1];
      row.classList.toggle("faulty", at + 1 === faultyLine);
    });
  }

  tapped(button) {
    if (!button) return;
    const at = [...this.rows.children].indexOf(button.parentElement);
    const by = Number(button.dataset.by ?? 0);
    this.replace(by ? moved(this.lines, at, by) : toggled(this.lines, at, this.comment));
    // The caret and the focus follow the line, for the indent buttons and for the keyboard.
    this.select(at + by, at + by);
    const row = this.rows.children[at + by];
    const same = row.children[[...button.parentElement.children].indexOf(button)];
    (same.disabled ? row.firstElementChild : same).focus();
  }

  indent(by) {
    const { value, selectionStart, selectionEnd } = this.area;
    const lineAt = (offset) => value.slice(0, offset).split("\n").length - 1;
    const [first, last] = [selectionStart, Math.max(selectionStart, selectionEnd - 1)].map(lineAt);
    this.replace(indented(this.lines, first, last, by));
    this.select(first, last);
  }

  // One line gets the caret at its end; several are selected.
  select(first, last) {
    const endOf = (at) => this.lines.slice(0, at + 1).join("\n").length;
    const start = first === last ? endOf(first) : endOf(first) - this.lines[first].length;
    this.area.setSelectionRange(start, endOf(last));
  }

  replace(lines) {
    this.draft.replace(lines.join("\n"));
    this.typedAt = 0;
    this.changed();
  }

  undo(backwards = true) {
    this.draft.travel(...(backwards ? ["earlier", "later"] : ["later", "earlier"]));
    this.typedAt = 0;
    this.changed();
  }

  typed() {
    const { value } = this.area;
    const atOnce = Math.abs(value.length - this.draft.text.length) > 8;
    if (atOnce || Date.now() - this.typedAt > PAUSE) this.draft.keep();
    Object.assign(this, { typedAt: Date.now(), tabLeaves: false });
    this.draft.update({ text: value });
    this.changed();
  }

  // A phone's keyboard sends no key for Enter, but does send this.
  aboutToType(event) {
    const { value, selectionStart, selectionEnd } = this.area;
    const line = value.slice(0, selectionStart).split("\n").at(-1);
    if (event.inputType === "insertLineBreak") {
      this.area.setRangeText(`\n${indentAfter(line)}`, selectionStart, selectionEnd, "end");
    } else if (event.data === "}" && /^ {4,}$/.test(line)) {
      this.area.setRangeText("}", selectionStart - 4, selectionEnd, "end");
    } else return;
    event.preventDefault();
    this.typed();
  }

  // Tab indents once someone is editing. Escape gives it back to the page.
  pressed(event) {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.key === "Escape") this.tabLeaves = true;
    if (event.key === "Tab" && !this.tabLeaves) this.indent(event.shiftKey ? -1 : 1);
    else if (key === "z" || key === "y") this.undo(key === "z" && !event.shiftKey);
    else return;
    event.preventDefault();
  }
}
