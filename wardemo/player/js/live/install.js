// Streamlit runs this once a page, on the deflated player. It is ready before the film comes.

async function load(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  const script = new Blob([await new Response(stream).arrayBuffer()], { type: "text/javascript" });
  return (await import(URL.createObjectURL(script))).default;
}

export default ({ data }) => {
  if (!window.DecompressionStream) return;
  window.wardemoPlayer ??= load(data);
  window.dispatchEvent(new Event("wardemo:installed"));
};
