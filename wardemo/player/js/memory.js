// Keeps a viewer's place in each lesson, and their choices and tally on each page, for this tab.

const kept = new Map();

function wasReloaded() {
  const reloaded = (view) => {
    const type = view.performance.getEntriesByType("navigation")[0]?.type;
    return type === "reload" || type === "back_forward";
  };
  try {
    return reloaded(window) || reloaded(window.top);
  } catch {
    return false; // framed by another site
  }
}

// A link that is opened afresh goes where it says, not where this tab last was.
function recall(key) {
  try {
    if (!kept.has(key) && wasReloaded()) kept.set(key, JSON.parse(sessionStorage.getItem(key)));
  } catch {
    // Storage may be switched off; the lesson still plays.
  }
  if (!kept.get(key)) kept.set(key, {});
  return kept.get(key);
}

function store(key) {
  try {
    sessionStorage.setItem(key, JSON.stringify(kept.get(key)));
  } catch {
    // As above, or it is full.
  }
}

export class Memory {
  constructor(page, lesson) {
    this.keys = {
      place: `wardemo place ${page}?${lesson}`,
      choices: `wardemo choices ${page}`,
      marks: `wardemo marks ${page}`,
    };
    for (const [name, key] of Object.entries(this.keys)) this[name] = recall(key);
  }

  // `start` is the address that the page asks for, if any. True if the old place stands.
  begin(start, mayResume) {
    const { place } = this;
    if (mayResume && place.address && (!start || start === place.start)) return true;
    this.keep({ start, address: start, detail: null });
    return false;
  }

  keep(changes) {
    Object.assign(this.place, changes);
    store(this.keys.place);
  }

  choose(changes) {
    Object.assign(this.choices, changes);
    store(this.keys.choices);
  }

  keepMarks() {
    store(this.keys.marks);
  }
}
