// What the marks in the picture mean, in the words of the code on screen.

import { make } from "./dom.js";

const SHAFT = '<path d="M1 6H15"/><polygon points="15,2.5 23,6 15,9.5"/>';
const CELL = '<rect x="6" y="1" width="12" height="10" rx="2"/>';
const SIGNS = {
  next: SHAFT,
  prev: SHAFT,
  null: `${CELL}<path d="M9 9L15 3"/>`,
  written: SHAFT,
  replaced: SHAFT,
  lost: CELL,
};

export function showLegend(holder, links, nothing) {
  if (holder.links === links) return;
  holder.links = links;
  const meanings = {
    next: links[0],
    prev: links[1],
    null: nothing,
    written: "just written",
    replaced: "replaced",
    lost: "unreachable",
  };
  const entries = Object.entries(meanings).filter(([, words]) => words);
  holder.replaceChildren(
    ...entries.map(([sign, words]) => {
      const entry = make("li", { class: `sign-${sign}` });
      entry.innerHTML = `<svg viewBox="0 0 24 12" aria-hidden="true">${SIGNS[sign]}</svg>`;
      entry.append(words);
      return entry;
    }),
  );
}
