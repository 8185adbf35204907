// Keeps the viewer's place over a reload, and makes links to it.

const STORE = "wardemo.place";
const seen = new Set();

function reloaded() {
  const wasReloaded = (view) => {
    const type = view.performance.getEntriesByType("navigation")[0]?.type;
    return type === "reload" || type === "back_forward";
  };
  try {
    return wasReloaded(window) || wasReloaded(window.top);
  } catch {
    return false; // framed by another site
  }
}

function keyOf(reel) {
  return `${reel.route}?${reel.query}@${reel.start}`;
}

// A link that is opened afresh goes where it says, not where this tab last was.
export function recall(reel) {
  const resume = reloaded() || seen.has(keyOf(reel));
  seen.add(keyOf(reel));
  try {
    const place = JSON.parse(sessionStorage.getItem(STORE));
    return resume && place?.key === keyOf(reel) ? place : null;
  } catch {
    return null;
  }
}

export function remember(reel, place) {
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ key: keyOf(reel), ...place }));
  } catch {
    // Storage may be switched off; the lesson still plays.
  }
}

export function linkTo(reel, address, { offline, number }) {
  if (offline)
    return `${location.href.split("#")[0]}#${number ? `lesson=${number}&` : ""}step=${address}`;
  // Community Cloud serves the app under /~/+/, in a frame. People should get the outer address.
  const path = location.pathname.replace("/~/+", "");
  return `${location.origin}${path}?${reel.query ? `${reel.query}&` : ""}step=${address}`;
}
