// A range of frames as a document of 16:9 slides, one to a printed page.

import { byData, make } from "./dom.js";
import { showLegend } from "./legend.js";
import { Panes } from "./panes.js";

export const MOST_SLIDES = 200;

export function slideFrames(film, from, to, stride) {
  const frames = [from];
  while (frames.at(-1) < to) frames.push(Math.min(to, film.after(frames.at(-1), stride)));
  return frames;
}

// The player's own panes, without whatever could be pressed.
function slide({ film, picture, page }, frame, stride, number) {
  const section = make("section", { class: "player slide", "data-theme": "light" });
  section.innerHTML = page.assets.markup;
  const parts = byData(section, "part");
  const chapter = film.chapters[film.chapterAt(frame)];
  const where = [film.title, chapter.title, film.text("status", frame)];
  const footer = [...new Set(where.filter(Boolean)), `step ${film.address(frame)}`, number];
  new Panes(parts, film).show(frame, film.caption(frame, stride));
  showLegend(parts.legend, chapter.links, film.language.null);
  parts.diagram.append(picture.still(frame));
  parts.timeline.replaceChildren(make("p", { class: "quiet" }, footer.join(" · ")));
  for (const unused of section.querySelectorAll("[hidden], .controls, dialog")) unused.remove();
  return section;
}

export function slidesDocument(player, frames, stride) {
  const page = document.implementation.createHTMLDocument(`${player.film.title} slides`);
  const paper = "@page { size: 1280px 720px; margin: 0 } body { margin: 0 }";
  page.documentElement.lang = "en";
  page.head.prepend(make("meta", { charset: "utf-8" }));
  page.head.append(make("style", {}, player.page.assets.css + paper));
  page.body.append(
    ...frames.map((frame, n) => slide(player, frame, stride, `${n + 1} of ${frames.length}`)),
  );
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

export function printDocument(html, parent) {
  parent.querySelector("iframe")?.remove();
  const paper = make("iframe", { class: "unseen", title: "Slides", tabindex: -1, srcdoc: html });
  paper.addEventListener("load", () => paper.contentWindow.print());
  parent.append(paper);
}
