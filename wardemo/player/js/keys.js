// The keyboard, and clickers, which send PageDown and PageUp.

import { isFullScreen } from "./dom.js";

const CLICKER = { PageDown: "next", PageUp: "back" };
const ACTIONS = {
  ...CLICKER,
  ArrowRight: "next",
  ArrowLeft: "back",
  ArrowDown: "detailIn",
  ArrowUp: "detailOut",
  1: "line",
  2: "operation",
  3: "story",
  4: "pointer",
  "]": "nextChapter",
  "[": "previousChapter",
  Home: "first",
  End: "last",
  " ": "auto",
  n: "nextMarked",
  p: "predict",
  c: "code",
  f: "fullScreen",
  "?": "help",
};
const TEXT = "input:not([type=checkbox], [type=radio], [type=file], [type=button]), textarea";
const FIELDS = `${TEXT}, select, [contenteditable], [role=listbox], [role=menu]`;
const SHUT_LISTS = "select, [role=combobox][aria-expanded=false]";
const PRESSABLE = "button, input, a, summary, [role=button]";

export function isTyping(element) {
  return Boolean(element?.closest?.(FIELDS));
}

// Whether the element with the focus has a use of its own for this key.
function keeps(element, key) {
  const within = (selector) => Boolean(element.closest?.(selector));
  if (key === "ArrowLeft" || key === "ArrowRight") return isTyping(element) && !within(SHUT_LISTS);
  if (key === "ArrowUp" || key === "ArrowDown") {
    const pane = element.closest?.(".side-body:focus-visible");
    if (pane?.scrollHeight > pane?.clientHeight) return true;
  }
  return isTyping(element) || (key === " " && within(PRESSABLE));
}

// A list has no call that closes it, but one that is taken off the page closes.
function shut(list, root) {
  if (!list) return;
  list.parentNode.insertBefore(list, list.nextSibling);
  root.focus({ preventScroll: true });
}

export function listenForKeys(controls, signal) {
  const { root } = controls.player;
  const onKey = (event) => {
    const { key } = event;
    const target = event.composedPath()[0];
    // AltGr, which some layouts need for brackets, arrives as Ctrl and Alt together.
    const shortcut = event.metaKey || (event.ctrlKey !== event.altKey && !"[]".includes(key));
    if (shortcut || !root.isConnected) return;
    // A clicker's start button sends F5, and a reload would leave full screen.
    if (key === "F5" && isFullScreen(root)) event.preventDefault();
    const action = ACTIONS[key?.length === 1 ? key.toLowerCase() : key];
    // Someone across the room cannot move the focus, so nothing keeps a clicker's keys.
    if (key in CLICKER) {
      controls.dialog?.close();
      shut(target.closest?.("select"), root);
    } else if (!action || controls.dialog || keeps(target, key)) return;
    event.preventDefault();
    event.stopPropagation(); // Streamlit has its own use for C
    controls.act(action, event.repeat);
  };
  window.addEventListener("keydown", onKey, { capture: true, signal });
  try {
    // Community Cloud's frame gets no keys until it is clicked, but its parent does.
    if (window.parent !== window) window.parent.addEventListener("keydown", onKey, { signal });
  } catch {
    // A parent from another site keeps its keys.
  }
}
