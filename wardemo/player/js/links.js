// Links to the frame on screen, and to the app's other pages.

import { setHidden } from "./dom.js";
import { outerAddress, visit } from "./host.js";

export class Links {
  constructor(player) {
    const { parts, page } = player;
    this.player = player;
    parts.start.hidden = Boolean(page.offline);
    if (!page.offline) this.aim(parts.start, "Start");
  }

  // The page's settings, with the film's language.
  spoken(query) {
    const { name } = this.player.film.language;
    const said = name === "python" || new URLSearchParams(query).has("lang");
    return [query, said ? "" : `lang=${name}`].filter(Boolean).join("&");
  }

  to(frame) {
    const { film, reel, page } = this.player;
    const step = `step=${film.address(frame)}`;
    if (page.offline) {
      return `${location.href.split("#")[0]}#${page.reels[1] ? `lesson=${page.number}&` : ""}${step}`;
    }
    const query = [this.spoken(reel.query), step].filter(Boolean).join("&");
    return outerAddress(`${location.pathname}?${query}`);
  }

  // `where` is from the app's root, as "Lab?task=push" is.
  aim(link, where) {
    const [route, query] = where.split(/\?(.*)/s);
    const root = location.pathname.replace(new RegExp(`/?${this.player.reel.route}/?$`), "");
    const path = [`${root}/${route}`, this.spoken(query)].filter(Boolean).join("?");
    link.href = outerAddress(path);
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      visit(path);
    };
  }

  show(frame, opens) {
    const { film, parts, page } = this.player;
    const edit = !page.offline && film.sources[film.frames.source[frame]].edit;
    setHidden(parts.welcome, !opens);
    setHidden(parts.edit, !edit);
    if (edit && edit !== this.edit) this.aim(parts.edit, (this.edit = edit));
  }
}
