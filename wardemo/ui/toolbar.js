// The browser's half of toolbar.py.

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

// In milliseconds: how long the pointer or the typing must rest to count as an aim, and how long
// the player gets to draw a film that was made ahead, before Streamlit's rerun competes with it.
const STEADY = 40;
const DRAWING = 50;

class Toolbar {
  waiting = [];
  number = 0;

  constructor(parent, { fields, buttons }) {
    this.root = add(parent, "div", { className: "toolbar" });
    this.inputs = fields.map((field) => this.addField(...field));
    this.buttons = buttons.map(([name]) => this.addButton(name));
    // Streamlit also cleans up after an overtaken update, so its word cannot end the listening.
    const on = (name, listener) =>
      window.addEventListener(name, function hear() {
        if (parent.isConnected) listener();
        else window.removeEventListener(name, hear);
      });
    // The player's Next, pressed at the end of an excerpt.
    const onward = this.buttons[buttons.findIndex(([name]) => name === "onward")];
    on("wardemo:onward", () => this.waiting.length || onward?.click());
    on("wardemo:shown", () => this.aimAt(this.target));
  }

  addField(name, value, characters, enter) {
    const label = add(this.root, "label", { textContent: name });
    const input = add(label, "input", { name, value, autocomplete: "off", spellcheck: false });
    input.setAttribute("autocapitalize", "off");
    input.style.width = `${characters + 2}ch`;
    input.addEventListener("input", () => this.aimAt(enter || this.target));
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !enter) return;
      this.press(enter);
      input.select(); // ready for the next item
    });
    return input;
  }

  addButton(name) {
    const button = add(this.root, "button", { type: "button", onclick: () => this.press(name) });
    for (const sign of ["pointerenter", "focus"]) {
      button.addEventListener(sign, () => this.aimAt(name));
    }
    return button;
  }

  // A Press of toolbar.py, as it would be now.
  describe(button) {
    const place = { query: null, frame: 0 };
    window.dispatchEvent(new CustomEvent("wardemo:where", { detail: place }));
    const fields = Object.fromEntries(this.inputs.map(({ name, value }) => [name, value]));
    // While an earlier press is on its way, the screen is out of date.
    return [button, fields, this.waiting.length ? null : place.query, place.frame];
  }

  press(button) {
    const press = this.describe(button);
    // From the clock, so that numbers still rise after a visit to another page.
    this.number = Math.max(this.number + 1, Date.now());
    this.waiting.push([this.number, ...press]);
    this.target = button;
    const tell = () => this.send("presses", [...this.waiting]);
    if (!isSame(press, this.ahead?.press)) return tell();
    window.dispatchEvent(new CustomEvent("wardemo:ahead", { detail: this.ahead.showing }));
    setTimeout(tell, DRAWING);
  }

  aimAt(button) {
    this.target = button;
    clearTimeout(this.timer);
    if (!button || !this.aims) return;
    this.timer = setTimeout(() => {
      const aim = this.describe(this.target);
      if (this.waiting.length || isSame(aim, this.aim) || !this.root.isConnected) return;
      this.send("aim", (this.aim = aim));
    }, STEADY);
  }

  update({ buttons, done, ahead, aims }, send) {
    Object.assign(this, { ahead, aims, send });
    this.number = Math.max(this.number, done);
    this.waiting = this.waiting.filter(([number]) => number > done);
    buttons.forEach(([, textContent, className], place) => {
      Object.assign(this.buttons[place], { textContent, className });
    });
    this.aimAt(this.target);
  }
}

export default ({ parentElement, data, setTriggerValue }) => {
  parentElement.toolbar ??= new Toolbar(parentElement, data);
  parentElement.toolbar.update(data, setTriggerValue);
};
