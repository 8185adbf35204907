// The browser's half of toolbar.py.

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

class Toolbar {
  waiting = [];
  number = 0;

  constructor(parent, { fields, buttons }) {
    this.root = add(parent, "div", { className: "toolbar" });
    this.inputs = fields.map(([name, value, characters, enter]) => {
      const label = add(this.root, "label", { textContent: name });
      const input = add(label, "input", { name, value, autocomplete: "off", spellcheck: false });
      input.setAttribute("autocapitalize", "off");
      input.style.width = `${characters + 2}ch`;
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.isComposing || !enter) return;
        this.press(enter);
        input.select(); // ready for the next item
      });
      return input;
    });
    this.buttons = buttons.map(([name]) =>
      add(this.root, "button", { type: "button", onclick: () => this.press(name) }),
    );
    // The player's Next, pressed at the end of an excerpt.
    const onward = this.buttons[buttons.findIndex(([name]) => name === "onward")];
    this.onward = () => this.waiting.length || onward?.click();
    window.addEventListener("wardemo:onward", this.onward);
  }

  press(button) {
    const place = { query: null, frame: 0 };
    window.dispatchEvent(new CustomEvent("wardemo:where", { detail: place }));
    const fields = Object.fromEntries(this.inputs.map(({ name, value }) => [name, value]));
    // From the clock, so that numbers still rise after a visit to another page.
    this.number = Math.max(this.number + 1, Date.now());
    // While an earlier press is on its way, the screen is out of date.
    const query = this.waiting.length ? null : place.query;
    this.waiting.push([this.number, button, fields, query, place.frame]);
    this.send("presses", [...this.waiting]);
  }

  update({ buttons, done }, send) {
    this.send = send;
    this.number = Math.max(this.number, done);
    this.waiting = this.waiting.filter(([number]) => number > done);
    buttons.forEach(([, textContent, className], place) => {
      Object.assign(this.buttons[place], { textContent, className });
    });
  }
}

export default ({ parentElement, data, setTriggerValue }) => {
  parentElement.toolbar ??= new Toolbar(parentElement, data);
  parentElement.toolbar.update(data, setTriggerValue);
  return () => window.removeEventListener("wardemo:onward", parentElement.toolbar.onward);
};
