// Links to the frame on screen, and to the app's other pages.

import { setHidden } from "./dom.js";
import { linkToPage, outerAddress } from "./pages.js";

export class Links {
  constructor(player) {
    const { parts, page } = player;
    this.player = player;
    parts.start.hidden = Boolean(page.offline);
    if (!page.offline) this.point(parts.start, "Start");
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

  point(link, where) {
    const [route, query] = where.split(/\?(.*)/s);
    linkToPage(link, this.player.reel.route, [route, this.spoken(query)].filter(Boolean).join("?"));
  }

  show(frame, opens) {
    const { film, parts, page } = this.player;
    const edit = !page.offline && film.sources[film.frames.source[frame]].edit;
    setHidden(parts.welcome, !opens);
    setHidden(parts.edit, !edit);
    if (edit && edit !== this.edit) this.point(parts.edit, (this.edit = edit));
  }
}
