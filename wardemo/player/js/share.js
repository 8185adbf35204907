// The Share dialog. Everything is made in the browser, so it works with the server gone.

import { download, make } from "./dom.js";
import { MOST_SLIDES, printDocument, slideFrames, slidesDocument } from "./slides.js";
import { toDot, toPng, toSvg } from "./snapshot.js";
import { asText } from "./unpack.js";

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
    const { film, parts, frame, links, stride, last } = this.player;
    parts.link.value = links.to(frame);
    // Slides must not give away a bug that is still being hunted.
    for (const option of parts.slideChapter.options) {
      option.disabled = film.chapterEnd(option.index) > last;
    }
    parts.shareStatus.textContent = "";
    parts.slideChapter.selectedIndex = film.chapterAt(frame);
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
    const { film, parts, buttons, last } = this.player;
    const [from, to] = [parts.slideFrom, parts.slideTo].map((field) => film.frameAt(field.value));
    const valid = from !== null && to !== null && from <= to && to <= last;
    this.frames = valid ? slideFrames(film, from, to, parts.slideStride.value) : [];
    const count = this.frames.length;
    let words = `${count} ${count === 1 ? "slide" : "slides"}; the limit is ${MOST_SLIDES}.`;
    if (count > MOST_SLIDES) words += " Take a shorter range or a longer stride.";
    if (!valid) words = `Give two steps in order, from 0 to ${film.address(last)}.`;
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
    const { film, picture, frame, parts } = this.player;
    const language = film.language.name === "python" ? "" : ` ${film.language.name}`;
    const name = `wardemo ${film.title}${language}`.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    const still = `${name}-step-${film.address(frame)}`;
    const slides = () => slidesDocument(this.player, this.frames, parts.slideStride.value);
    const makers = {
      svg: () => download(`${still}.svg`, toSvg(picture), "image/svg+xml"),
      png: async () => download(`${still}.png`, await toPng(picture), "image/png"),
      dot: () => download(`${still}.dot`, toDot(picture), "text/vnd.graphviz"),
      slides: () => download(`${name}-slides.html`, slides(), "text/html"),
      print: () => printDocument(slides(), parts.shareDialog),
      page: () => download(`${name}.html`, this.offlinePage(), "text/html"),
    };
    await makers[kind]();
  }

  // The twin of offline_page in bundle.py.
  offlinePage() {
    const { film, frame, page } = this.player;
    const json = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");
    const reels = page.reels.map(({ title, start, films }, number) => ({
      title,
      start: number === page.number ? film.address(frame) : start,
      films: Object.fromEntries(Object.entries(films).map(([name, each]) => [name, asText(each)])),
    }));
    const parts = {
      TITLE: make("title", {}, film.title).innerHTML,
      MOUNT: `(${page.source})(${json(page.assets)})`,
      DATA: json({ offline: true, reels, number: page.number }),
    };
    return page.assets.page.replace(/@(TITLE|MOUNT|DATA)@/g, (_, name) => parts[name]);
  }
}
