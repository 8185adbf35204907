// A range of steps as a document of 16:9 slides, one to a printed page.

import { make } from "./dom.js";
import { Panes } from "./panes.js";

export const MOST_SLIDES = 200;

export function slideSteps(film, from, to, stride) {
  const steps = [from];
  while (steps.at(-1) < to) steps.push(Math.min(to, film.after(steps.at(-1), stride)));
  return steps;
}

function slide({ film, picture }, step, number) {
  const parts = {
    stack: make("p", { class: "stack" }),
    code: make("div", { class: "code" }),
    variables: make("dl", { class: "variables" }),
    cost: make("p", { class: "cost" }),
    caption: make("p"),
  };
  new Panes(parts, film).show(step);
  const box = (name, ...children) => make("div", { class: name }, ...children);
  const body = box("side-body", parts.code, parts.variables);
  const side = box("side", box("side-head", parts.stack), body, parts.cost);
  const where = [film.title, film.chapters[film.chapterAt(step)].title, film.text("status", step)];
  const footer = [...new Set(where.filter(Boolean)), `step ${film.address(step)}`, number];
  return make(
    "section",
    { class: "player slide", "data-theme": "light" },
    box("stage", box("diagram", picture.still(step)), side),
    box("caption", parts.caption),
    make("p", { class: "quiet" }, footer.join(" · ")),
  );
}

export function slidesDocument(player, steps, css) {
  const page = document.implementation.createHTMLDocument(`${player.film.title} slides`);
  const paper = "@page { size: 1280px 720px; margin: 0 } body { margin: 0 }";
  page.documentElement.lang = "en";
  page.head.prepend(make("meta", { charset: "utf-8" }));
  page.head.append(make("style", {}, css + paper));
  page.body.append(...steps.map((step, n) => slide(player, step, `${n + 1} of ${steps.length}`)));
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

export function printDocument(html, parent) {
  parent.querySelector("iframe")?.remove();
  const frame = make("iframe", { class: "unseen", title: "Slides", tabindex: -1, srcdoc: html });
  frame.addEventListener("load", () => frame.contentWindow.print());
  parent.append(frame);
}
