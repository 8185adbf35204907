// Small helpers for building elements. Text always goes in as text.

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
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

// Writing the same text again would still cost a layout.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
