const ODDITIES = [
  null,
  true,
  0,
  -1,
  1,
  2,
  3,
  0.5,
  40,
  1e9,
  1e99,
  '',
  ' ',
  'Fire',
  'wall',
  '__proto__',
  'constructor',
  '<b>',
  [],
  [[]],
  {},
  { kind: 'resign' },
];

/** Changes, removes or repeats a few parts of a value. A walk from the top reaches small fields as often as big lists. */
export function mutated(sample, random) {
  const root = { value: structuredClone(sample) };
  for (let changes = 1 + random.below(2); changes > 0; changes--) {
    let [parent, key] = [root, 'value'];
    while (Object.keys(Object(parent[key]) === parent[key] ? parent[key] : {}).length > 0 && random.below(8) > 0) {
      [parent, key] = [parent[key], random.pick(Object.keys(parent[key]))];
    }
    const change = random.below(4);
    if (change === 0) delete parent[key];
    else if (change === 1) parent[key] = structuredClone(parent[random.pick(Object.keys(parent))]);
    else parent[key] = structuredClone(random.pick(ODDITIES));
  }
  return root.value;
}

export function damaged(text, random) {
  const at = random.below(text.length);
  return random.pick([
    text,
    text,
    text,
    text.slice(0, at),
    text.slice(0, at) + random.pick([...'"{],\\0A\0']) + text.slice(at + 1),
  ]);
}
