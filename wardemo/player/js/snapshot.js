// The frame on screen as SVG, PNG or DOT, for handouts: cropped to what it shows, on white.

import { SVG, shifted } from "./picture.js";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap"];
const TYPE = ["fill", "font-family", "font-weight", "text-anchor", "dominant-baseline"];
const PNG_SCALE = 2;
const MARGIN = 8;

// Calls `read` with a copy of the frame in the light theme, so that the style sheet paints it.
function inLight(picture, read) {
  const svg = picture.still(picture.frame);
  const paper = document.createElement("div");
  paper.className = "player";
  paper.style = `position: fixed; visibility: hidden; display: block; width: ${picture.film.size[0]}px`;
  paper.append(svg);
  picture.holder.append(paper);
  try {
    const groups = [...svg.querySelectorAll("[data-state]")];
    return read(svg, groups, cropped(svg.getBBox()));
  } finally {
    paper.remove();
  }
}

function cropped({ x, y, width, height }) {
  const corner = [x, y].map((edge) => Math.floor(edge) - MARGIN);
  return [...corner, ...[width, height].map((side) => Math.ceil(side) + 2 * MARGIN)];
}

function struckOut(group) {
  return group.dataset.state === "ghost" && group.firstChild.tagName === "text";
}

// The ends of a line through a label. Not every program honours text-decoration.
function strike(group) {
  const { x, y, width, height } = group.getBBox();
  return [x, y + height / 2, x + width].map(Math.round);
}

function element(name, attributes) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

function figure(picture) {
  return inLight(picture, (svg, groups, [x, y, width, height]) => {
    for (const group of groups) {
      for (const shape of group.children) {
        const style = getComputedStyle(shape);
        for (const name of shape.tagName === "text" ? TYPE : PAINT) {
          shape.setAttribute(name, style.getPropertyValue(name));
        }
      }
      if (!struckOut(group)) continue;
      const [x1, y1, x2] = strike(group);
      const stroke = group.firstChild.getAttribute("fill");
      group.append(element("line", { x1, y1, x2, y2: y1, stroke, "stroke-width": 1.2 }));
    }
    svg.prepend(element("rect", { x, y, width, height, fill: "#fff" }));
    const viewBox = `${x} ${y} ${width} ${height}`;
    const frame = { width, height, viewBox, style: "font-variant-emoji: text" };
    for (const [name, value] of Object.entries(frame)) svg.setAttribute(name, value);
    return { text: new XMLSerializer().serializeToString(svg), width, height };
  });
}

export function toSvg(picture) {
  return figure(picture).text;
}

export async function toPng(picture) {
  const { text, width, height } = figure(picture);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * PNG_SCALE, height * PNG_SCALE];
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
  const { elements, stamps, preamble } = picture.film;
  return inLight(picture, (svg, groups, [left, top, width, height]) => {
    const bottom = top + height;
    const statements = groups.flatMap((group) => {
      const [stamp, x, y] = ["stamp", "x", "y"].map((column) => elements[column][group.number]);
      const drawn = dotStatement(group, moved(stamps[stamp].dot, x - left, bottom - y));
      if (!struckOut(group)) return drawn;
      const [x1, y1, x2] = strike(group);
      const ends = [x1, x1, x2, x2].map((each) => `${each - left},${bottom - y1}`);
      const colour = hex(getComputedStyle(group.firstChild).fill);
      return [drawn, `o -> o [class=strike pos="${ends.join(" ")}" color="${colour}"]`];
    });
    // With layout=nop2, plain `dot -Tsvg` keeps every position.
    const canvas = `graph [layout=nop2 bgcolor=white bb="0,0,${width},${height}"]`;
    const corner = `corner [shape=point style=invis width=0 height=0 pos="${width},${height}"]`;
    return `digraph wardemo {\n  ${[...preamble, canvas, corner, ...statements].join("\n  ")}\n}\n`;
  });
}
