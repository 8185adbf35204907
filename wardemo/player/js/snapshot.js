// The frame on screen as SVG, PNG or DOT. Its paint is read from the page, so all three match it.

import { SVG, shifted } from "./picture.js";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap"];
const TYPE = ["font-family", "font-weight", "text-anchor", "dominant-baseline"];
const PNG_SCALE = 2;

function background(picture) {
  return getComputedStyle(picture.holder).backgroundColor;
}

export function toSvg(picture) {
  const svg = picture.still(picture.step);
  const [width, height] = picture.film.size;
  for (const group of svg.querySelectorAll("[data-state]")) {
    const live = picture.groups[group.number].children;
    [...group.children].forEach((shape, index) => {
      const style = getComputedStyle(live[index]);
      for (const name of shape.tagName === "text" ? ["fill", ...TYPE] : PAINT) {
        shape.setAttribute(name, style.getPropertyValue(name));
      }
    });
  }
  const paper = document.createElementNS(SVG, "rect");
  for (const element of [svg, paper]) {
    element.setAttribute("width", width);
    element.setAttribute("height", height);
  }
  paper.setAttribute("fill", background(picture));
  svg.prepend(paper);
  svg.setAttribute("style", "font-variant-emoji: text");
  return new XMLSerializer().serializeToString(svg);
}

export async function toPng(picture) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(toSvg(picture))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = picture.film.size.map((side) => side * PNG_SCALE);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

function hex(colour) {
  const channels = colour.match(/\d+/g)?.slice(0, 3);
  if (!channels) return "transparent";
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
}

// A stamp is pinned at the origin, and Graphviz's y runs upwards.
function moved(attributes, x, y) {
  return attributes.replace(/^pos="[^"]*"/, (pos) => shifted(pos, x, y));
}

function dotStatement(group, attributes) {
  const style = getComputedStyle(group.firstChild);
  const [fill, stroke] = [hex(style.fill), hex(style.stroke)];
  const dashed = style.strokeDasharray !== "none";
  const pen = `color="${stroke}" penwidth=${parseFloat(style.strokeWidth)}`;
  if (group.classList.contains("edge"))
    return `o -> o [${attributes} ${pen}${dashed ? " style=dashed" : ""}]`;
  if (group.firstChild.tagName === "text") {
    const face = style.fontFamily.includes("monospace") ? "Courier" : "Helvetica";
    const weight = style.fontWeight >= 600 ? "-Bold" : "";
    return `${group.id} [${attributes} fontcolor="${fill}" fontname="${face}${weight}"]`;
  }
  if (group.classList.contains("box")) {
    const table = `bgcolor="${fill}" color="${stroke}" style="$1${dashed ? ",dashed" : ""}"`;
    return `${group.id} [${attributes.replace(/style="(\w+)"/, table)}]`;
  }
  return `${group.id} [${attributes} ${pen} style="rounded,filled" fillcolor="${fill}"]`;
}

export function toDot(picture) {
  const { elements, stamps, preamble, size } = picture.film;
  const statements = picture.visible.map((group) => {
    const [stamp, x, y] = ["stamp", "x", "y"].map((column) => elements[column][group.number]);
    return dotStatement(group, moved(stamps[stamp].dot, x, size[1] - y));
  });
  // With layout=nop2, plain `dot -Tsvg` keeps every position. The corner keeps the canvas whole.
  const canvas = [
    `graph [layout=nop2 bgcolor="${hex(background(picture))}"]`,
    `corner [shape=point style=invis width=0 height=0 pos="${size}"]`,
  ];
  return `digraph wardemo {\n  ${[...preamble, ...canvas, ...statements].join("\n  ")}\n}\n`;
}
