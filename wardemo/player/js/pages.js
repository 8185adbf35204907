// Links between the app's pages, for the player and for the menu.

const CLOUD = "/~/+";

export function isOnCloud() {
  return `${location.pathname}/`.startsWith(`${CLOUD}/`);
}

// People should get the address of the frame's parent.
export function outerAddress(path) {
  return location.origin + path.replace(CLOUD, "");
}

// `here` is this page's route. `where` is from the app's root, as "Lab?task=push" is.
export function linkToPage(link, here, where) {
  const path = `${location.pathname.replace(new RegExp(`/?${here}/?$`), "")}/${where}`;
  link.href = outerAddress(path);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (document.fullscreenElement) document.exitFullscreen();
    // Streamlit follows the history, so the page opens in the same session.
    history.pushState({}, "", path);
    window.dispatchEvent(new PopStateEvent("popstate"));
  };
}
