// The browser's half of menu.py.

import { linkToPage } from "../player/js/pages.js";

export function drawMenu({ parentElement, data: { here, pages } }) {
  const menu = parentElement.querySelector("nav");
  pages.forEach(([title, where], place) => {
    const link = menu.children[place] ?? menu.appendChild(document.createElement("a"));
    link.textContent = title;
    linkToPage(link, here, where);
    const isHere = where.split("?")[0] === here;
    link.setAttribute("aria-current", isHere && "page");
    if (isHere) link.onclick = (event) => event.preventDefault();
  });
}
