// Edits to whole lines. Each takes the lines and gives new ones.

const INDENT = "    ";
const PASS = "pass  ";

const indentOf = (line) => line.match(/^\s*/)[0];

// A Python block cannot be empty, so its last line is switched off as "pass  # line".
function switchedOff(line, comment) {
  const text = line.trimStart();
  const mark = [`${PASS}${comment} `, `${comment} `, comment].find((m) => text.startsWith(m));
  return mark === undefined ? null : indentOf(line) + text.slice(mark.length);
}

export function isOff(line, comment) {
  return switchedOff(line, comment) !== null;
}

export function moved(lines, at, by) {
  const result = [...lines];
  result.splice(at + by, 0, ...result.splice(at, 1));
  return result;
}

export function indented(lines, first, last, by) {
  const shift = (line) => (by > 0 ? INDENT + line : line.replace(/^( {1,4}|\t)/, ""));
  return lines.map((line, at) => (at >= first && at <= last ? shift(line) : line));
}

export function indentAfter(line) {
  return indentOf(line) + (/[:{]\s*$/.test(line) ? INDENT : "");
}

// The last line of what starts here: an `if` takes its block, its `else` and its last brace.
function lastLine(lines, at) {
  const depth = indentOf(lines[at]).length;
  const isBranch = /^\s*\}/.test(lines[at]);
  let last = at;
  if (!/[:{]\s*((#|\/\/).*)?$/.test(lines[at])) return last;
  for (let next = at + 1; next < lines.length; next++) {
    if (!lines[next].trim()) continue;
    const own = indentOf(lines[next]).length;
    const goesOn = own === depth && !isBranch && /^\s*(\}|else\b|elif\b)/.test(lines[next]);
    if (own <= depth && !goesOn) break;
    last = next;
  }
  return last;
}

function isAloneInBlock(lines, first, last) {
  const live = (line) => line.trim() && !line.trimStart().startsWith("#");
  const [before, after] = [lines.slice(0, first).findLast(live), lines.slice(last + 1).find(live)];
  const depth = indentOf(lines[first]).length;
  const opens = before !== undefined && indentOf(before).length < depth;
  return opens && (after === undefined || indentOf(after).length < depth);
}

export function toggled(lines, at, comment) {
  const asWritten = lines.map((line) => switchedOff(line, comment) ?? line);
  const last = lastLine(asWritten, at);
  const needsPass = comment === "#" && isAloneInBlock(lines, at, last);
  return lines.map((line, number) => {
    if (number < at || number > last || !line.trim()) return line;
    if (isOff(lines[at], comment)) return asWritten[number];
    const pass = needsPass && number === at ? PASS : "";
    return `${indentOf(line)}${pass}${comment} ${line.trimStart()}`;
  });
}
