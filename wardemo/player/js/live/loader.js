// All that Streamlit is given as script. The player comes deflated, in message() of bundle.py.

const TOO_OLD =
  "This browser is too old to unpack the lesson. " +
  "It needs Safari 16.4, Firefox 113, Chrome 80 or a later one.";
let loading;

async function load(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const script = new Blob([await new Response(stream).arrayBuffer()], { type: "text/javascript" });
  return (await import(URL.createObjectURL(script))).default;
}

export default async ({ parentElement, data, setStateValue }) => {
  if (!window.DecompressionStream) {
    parentElement.innerHTML = `<p role="alert">${TOO_OLD}</p>`;
    return undefined;
  }
  const script = data.indexOf(10) + 1;
  const { reel, scriptLength, ...header } = JSON.parse(
    new TextDecoder().decode(data.subarray(0, script)),
  );
  const film = script + scriptLength;
  loading ??= load(data.subarray(script, film));
  const reels = [{ ...reel, films: { [header.screen]: data.subarray(film) } }];
  return (await loading)(parentElement, { ...header, reels, send: setStateValue });
};
