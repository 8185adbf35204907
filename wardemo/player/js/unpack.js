// The twin of unpack in packing.py.

export const STATES = 8; // a change is an element's number and its new state
const NEW = -1;
const AS_BEFORE = -2;

function sums(gaps) {
  let sum = 0;
  return gaps.map((gap) => (sum += gap));
}

function unguessed(column) {
  const follows = new Map();
  let [previous, newest] = [0, 0];
  return column.map((entry) => {
    if (Array.isArray(entry)) newest = Math.max(newest, ...entry);
    if (!entry || Array.isArray(entry)) return entry;
    const text = entry === NEW ? newest + 1 : entry === AS_BEFORE ? follows.get(previous) : entry;
    follows.set(previous, text);
    [previous, newest] = [text, Math.max(newest, text)];
    return text;
  });
}

// An offline page holds its films as base64.
export function asText(packed) {
  if (typeof packed === "string") return packed;
  return btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
}

export async function unpack(packed) {
  const bytes =
    typeof packed === "string" ? Uint8Array.from(atob(packed), (c) => c.charCodeAt(0)) : packed;
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  const text = await new Response(stream).text();
  const data = JSON.parse(text.replaceAll("\x02", "\\u0002").replaceAll("\x03", "\\u0003"));
  const { frames, stops } = data;
  const [lengths, gaps, states] = frames.changes;
  const changes = sums(gaps).map((element, index) => element * STATES + states[index]);
  let end = 0;
  frames.changes = lengths.map((length) => changes.slice(end, (end += length)));
  for (const name of ["caption", "variables"]) frames[name] = unguessed(frames[name]);
  for (const stride in stops) stops[stride] = sums(stops[stride]);
  data.operations = sums(data.operations);
  return data;
}
