// The keyboard, and clickers, which send PageDown and PageUp.

const ACTIONS = {
  ArrowRight: "next",
  PageDown: "next",
  ArrowLeft: "back",
  PageUp: "back",
  1: "line",
  2: "operation",
  3: "story",
  "]": "nextChapter",
  "[": "previousChapter",
  Home: "first",
  End: "last",
  " ": "play",
  p: "predict",
  c: "code",
  f: "fullScreen",
  "?": "help",
};
const FIELDS = "input, textarea, select, [contenteditable], [role=listbox], [role=menu]";
const PRESSABLE = "button, a, summary, [role=button]";

export function isTyping(element) {
  return Boolean(element?.closest?.(FIELDS));
}

export function listenForKeys(player, signal) {
  const onKey = (event) => {
    const target = event.composedPath()[0];
    // AltGr, which some layouts need for brackets, arrives as Ctrl and Alt together.
    const shortcut = event.metaKey || (event.ctrlKey !== event.altKey && !"[]".includes(event.key));
    if (shortcut || !player.root.isConnected || player.root.querySelector("dialog[open]")) return;
    // A clicker's start button sends F5, and a reload would leave full screen.
    if (event.key === "F5" && player.isFullScreen) event.preventDefault();
    const action = ACTIONS[event.key?.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || isTyping(target)) return;
    if (event.key === " " && target.closest?.(PRESSABLE)) return;
    event.preventDefault();
    event.stopPropagation(); // Streamlit has its own use for C
    player.act(action);
  };
  window.addEventListener("keydown", onKey, { capture: true, signal });
  try {
    // Community Cloud's frame gets no keys until it is clicked, but its parent does.
    if (window.parent !== window) window.parent.addEventListener("keydown", onKey, { signal });
  } catch {
    // A parent from another site keeps its keys.
  }
}
