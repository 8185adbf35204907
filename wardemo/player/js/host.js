// All that the player knows of Streamlit's page.

export function isServerGone() {
  const state = document.querySelector("[data-test-connection-state]")?.dataset.testConnectionState;
  return state === "PINGING_SERVER" || state === "DISCONNECTED_FOREVER";
}

export function pageAround(root) {
  const closest = (name) => root.getRootNode().host?.closest(`[data-testid=${name}]`);
  return { content: closest("stMainBlockContainer") ?? document.body, scroller: closest("stMain") };
}

export function isHostDark(root) {
  const colour = getComputedStyle(root).getPropertyValue("--st-background-color").trim();
  if (!colour) return null;
  const paint = document.createElement("canvas").getContext("2d");
  paint.fillStyle = colour; // reads back as #rrggbb
  return parseInt(paint.fillStyle.slice(3, 5), 16) < 128;
}

// Streamlit blocks the page with a dialog when its server goes, but a lesson needs no server.
export function dismissConnectionErrors(signal) {
  const observer = new MutationObserver(() => {
    const dialog = document.querySelector("[data-testid=stDialog]");
    if (dialog?.querySelector("h2")?.textContent === "Connection error") {
      dialog.querySelector("button[aria-label=Close]")?.click();
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
}
