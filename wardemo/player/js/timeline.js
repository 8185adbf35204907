// One bar a chapter, to scrub along.

import { make, setText } from "./dom.js";

export class Timeline {
  constructor(player) {
    const { film, parts } = player;
    this.player = player;
    this.bars = film.chapters.map(() => make("div", { class: "bar" }, make("div")));
    this.labels = film.chapters.map((chapter) => {
      const label = make("button", {}, make("b", {}, chapter.title), make("span"));
      label.addEventListener("click", () => player.jump(chapter.start));
      return label;
    });
    parts.bars.append(...this.bars);
    parts.chapters.append(...this.labels);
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
    const { film } = this.player;
    const boxes = this.bars.map((bar) => bar.getBoundingClientRect());
    const index = Math.max(
      0,
      boxes.findLastIndex((box) => box.left <= x),
    );
    const share = Math.max(0, Math.min(1, (x - boxes[index].left) / boxes[index].width));
    const { start } = film.chapters[index];
    this.player.jump(start + Math.round(share * (film.chapterEnd(index) - start)), false);
  }

  show(step) {
    const { film, parts } = this.player;
    const current = film.chapterAt(step);
    const status = film.text("status", step);
    film.chapters.forEach(({ start }, index) => {
      const share = (step - start) / (film.chapterEnd(index) - start || 1);
      this.bars[index].firstChild.style.transform = `scaleX(${Math.max(0, Math.min(1, share))})`;
      this.bars[index].classList.toggle("current", index === current);
      this.labels[index].classList.toggle("current", index === current);
      setText(this.labels[index].lastChild, index === current && status ? ` · ${status}` : "");
    });
    parts.bars.setAttribute("aria-valuenow", step);
    parts.bars.setAttribute("aria-valuetext", `${film.chapters[current].title} ${status}`);
  }
}
