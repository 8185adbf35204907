// One bar a chapter, to scrub along.

import { clamp, make, setText } from "./dom.js";

const STATUS = 13;

export class Timeline {
  constructor(player) {
    const { film, parts } = player;
    this.player = player;
    this.spans = film.chapters
      .map(({ title, start }, index) => ({
        title,
        start: Math.max(start, film.first),
        end: Math.min(film.chapterEnd(index), film.last),
        bar: make("div", { class: "bar" }, make("div")),
        label: make("button", {}, make("b", {}, title), make("span")),
      }))
      .filter(({ start, end }) => start <= end);
    for (const { title, start, bar, label } of this.spans) {
      // Room for the title, and for a status such as "card 10 of 52".
      bar.style.flexGrow = label.style.flexGrow = title.length + STATUS;
      label.addEventListener("click", () => player.jump(start));
      parts.bars.append(bar);
      parts.chapters.append(label);
    }
    parts.bars.setAttribute("aria-valuemax", film.last);
    parts.bars.addEventListener("pointerdown", (event) => {
      parts.bars.setPointerCapture(event.pointerId);
      this.scrub(event.clientX);
    });
    parts.bars.addEventListener("pointermove", (event) => {
      if (parts.bars.hasPointerCapture(event.pointerId)) this.scrub(event.clientX);
    });
  }

  scrub(x) {
    const under = this.spans.findLast(({ bar }) => bar.getBoundingClientRect().left <= x);
    const { start, end, bar } = under ?? this.spans[0];
    const { left, width } = bar.getBoundingClientRect();
    this.player.jump(start + Math.round(clamp(0, (x - left) / width, 1) * (end - start)), 0);
  }

  show(frame) {
    const { film, parts, detail, last } = this.player;
    const status = detail.status ?? film.text("status", frame);
    for (const { title, start, end, bar, label } of this.spans) {
      const current = start <= frame && frame <= end;
      bar.firstChild.style.transform = `scaleX(${clamp(0, (frame - start) / (end - start || 1), 1)})`;
      bar.classList.toggle("current", current);
      label.classList.toggle("current", current);
      label.toggleAttribute("disabled", start > last);
      setText(label.lastChild, current && status ? ` · ${status}` : "");
      if (current) parts.bars.setAttribute("aria-valuetext", `${title} ${status}`);
    }
    parts.bars.setAttribute("aria-valuenow", frame);
  }
}
