// Small helpers for building elements. Text always goes in as text.

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// The elements that have a `data-part`, or a `data-act`, by its value.
export function byData(root, key) {
  const found = [...root.querySelectorAll(`[data-${key}]`)];
  return Object.fromEntries(found.map((element) => [element.dataset[key], element]));
}

// Python marks a span as \x02, a style letter, the text, \x03.
export function rich(marked) {
  const [lead, ...spans] = marked.split("\x02");
  return [lead].concat(
    spans.flatMap((span) => {
      const [inside, after = ""] = span.slice(1).split("\x03");
      return [make("span", { class: `mark-${span[0]}` }, inside), after];
    }),
  );
}

// Writing the same thing again would still cost a layout.
export function setText(element, marked) {
  if (element.marked === marked) return;
  element.marked = marked;
  element.replaceChildren(...rich(marked));
}

export function setHidden(element, hidden) {
  if (element.hidden !== hidden) element.hidden = hidden;
}

export function setPressed(button, pressed) {
  if (button.getAttribute("aria-pressed") !== `${pressed}`) {
    button.setAttribute("aria-pressed", pressed);
  }
}

export function isFullScreen(root) {
  return root.getRootNode().fullscreenElement === root;
}

export function clamp(least, value, most) {
  return Math.max(least, Math.min(most, value));
}

export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
