// The Share dialog. Everything is made in the browser, so it works with the server gone.

import { download, make } from "./dom.js";
import { linkTo } from "./place.js";
import { MOST_SLIDES, printDocument, slideSteps, slidesDocument } from "./slides.js";
import { toDot, toPng, toSvg } from "./snapshot.js";

export class Share {
  constructor(player) {
    const { film, parts } = player;
    this.player = player;
    const titles = film.chapters.map((chapter) => chapter.title);
    if (titles.length > 1) titles.push("Everything");
    parts.slideChapter.append(...titles.map((title) => make("option", {}, title)));
    parts.slideChapter.addEventListener("change", () => this.chooseChapter());
    for (const field of [parts.slideFrom, parts.slideTo, parts.slideStride]) {
      field.addEventListener("input", () => this.plan());
    }
  }

  open() {
    const { film, parts, step, reel, show, stride } = this.player;
    parts.link.value = linkTo(reel, film.address(step), show);
    parts.shareStatus.textContent = "";
    parts.slideChapter.selectedIndex = film.chapterAt(step);
    parts.slideStride.value = stride;
    this.chooseChapter();
    parts.shareDialog.showModal();
    parts.link.select();
  }

  chooseChapter() {
    const { film, parts } = this.player;
    const index = parts.slideChapter.selectedIndex;
    parts.slideFrom.value = film.address(film.chapters[index]?.start ?? 0);
    parts.slideTo.value = film.address(film.chapterEnd(index));
    this.plan();
  }

  plan() {
    const { film, parts, buttons } = this.player;
    const [from, to] = [parts.slideFrom, parts.slideTo].map((field) => film.stepAt(field.value));
    const valid = from !== null && to !== null && from <= to;
    this.steps = valid ? slideSteps(film, from, to, parts.slideStride.value) : [];
    const count = this.steps.length;
    let words = `${count} ${count === 1 ? "slide" : "slides"}; the limit is ${MOST_SLIDES}.`;
    if (count > MOST_SLIDES) words += " Take a shorter range or a longer stride.";
    if (!valid) words = `Give two steps in order, from 0 to ${film.address(film.last)}.`;
    parts.slideCount.textContent = words;
    buttons.print.disabled = buttons.slides.disabled = !valid || count > MOST_SLIDES;
  }

  async copy() {
    const { link, shareStatus } = this.player.parts;
    try {
      await navigator.clipboard.writeText(link.value);
      shareStatus.textContent = "The link is copied.";
    } catch {
      link.focus();
      link.select();
      shareStatus.textContent =
        "The clipboard was refused. The link is selected: press Ctrl+C or ⌘C.";
    }
  }

  async save(kind) {
    const { film, picture, step, show, parts } = this.player;
    const name = `wardemo-${film.title.toLowerCase().replace(/[^a-z0-9]+/g, "-")}`;
    const frame = `${name}-step-${film.address(step)}`;
    const slides = () => slidesDocument(this.player, this.steps, show.assets.css);
    const makers = {
      svg: () => download(`${frame}.svg`, toSvg(picture), "image/svg+xml"),
      png: async () => download(`${frame}.png`, await toPng(picture), "image/png"),
      dot: () => download(`${frame}.dot`, toDot(picture), "text/vnd.graphviz"),
      slides: () => download(`${name}-slides.html`, slides(), "text/html"),
      print: () => printDocument(slides(), parts.shareDialog),
      page: () => download(`${name}.html`, this.offlinePage(), "text/html"),
    };
    await makers[kind]();
  }

  // The twin of offline_page in bundle.py.
  offlinePage() {
    const { film, reel, show } = this.player;
    const json = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");
    const reels = show.offline ? show.reels : [{ ...reel, start: film.opening }];
    const parts = {
      TITLE: make("title", {}, film.title).innerHTML,
      MOUNT: `(${show.source})(${json(show.assets)})`,
      DATA: json({ offline: true, reels }),
    };
    return show.assets.page.replace(/@(TITLE|MOUNT|DATA)@/g, (_, name) => parts[name]);
  }
}
