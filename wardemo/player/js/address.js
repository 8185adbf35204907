// "57.3" is three lines into operation 57. The twins of Film.address and Film.frame_at.

export function addressOf(operations, frame) {
  const operation = Math.max(
    0,
    operations.findLastIndex((start) => start <= frame),
  );
  const lines = frame - operations[operation];
  return lines > 0 ? `${operation}.${lines}` : `${operation}`;
}

export function frameOf(operations, frames, address) {
  const found = /^(\d{1,7})(?:\.(\d{1,7}))?$/.exec(address.trim());
  if (!found || Number(found[1]) >= operations.length) return null;
  const [start, end = frames] = operations.slice(Number(found[1]));
  return Math.min(start + Number(found[2] ?? 0), Math.max(start, end - 1));
}
