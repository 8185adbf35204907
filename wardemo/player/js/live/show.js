// Streamlit runs this on each message() of live.py.

const TOO_OLD =
  "This browser is too old to unpack the lesson. " +
  "It needs Safari 16.4, Firefox 113, Chrome 80 or a later one.";

async function installed() {
  if (!window.wardemoPlayer) {
    await new Promise((done) => window.addEventListener("wardemo:installed", done, { once: true }));
  }
  return window.wardemoPlayer;
}

export default async ({ parentElement, data, setStateValue }) => {
  if (!window.DecompressionStream) {
    parentElement.innerHTML = `<p role="alert">${TOO_OLD}</p>`;
    return undefined;
  }
  const film = data.indexOf(10) + 1;
  const showing = JSON.parse(new TextDecoder().decode(data.subarray(0, film)));
  showing.reels[0].films = { [showing.screen]: data.subarray(film) };
  return (await installed())(parentElement, { ...showing, send: setStateValue });
};
