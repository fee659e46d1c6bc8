/** Breadth-first search from both ends: the twin of doublets/solver/search/shortest.py, which explains it. */

/** @import { WordGraph } from "./graph.js" */

/** @type {(a: Set<string>, b: Set<string>) => Set<string>} */
export const intersection = (a, b) => new Set([...a].filter((word) => b.has(word)));

/**
 * Yield the origin, then the words one step away, then two, until no new word is left.
 * @param {WordGraph} graph
 * @param {string} origin
 */
export async function* levels(graph, origin) {
  const seen = new Set([origin]);
  let level = new Set([origin]);
  while (level.size) {
    yield level;
    await graph.reach(level);
    level = new Set([...graph.neighbors(level)].filter((word) => !seen.has(word)));
    for (const word of level) seen.add(word);
  }
}

/**
 * Return the words of all shortest ladders, a set for each step, or nothing if there is no ladder.
 * @param {WordGraph} graph
 * @param {string} start
 * @param {string} end
 */
export async function shortestLayers(graph, start, end) {
  const backward = graph.reversed();
  // Each side has the levels that it has found, the newest first.
  const ahead = { search: levels(graph, start), found: /** @type {Set<string>[]} */ ([]) };
  const behind = { search: levels(backward, end), found: /** @type {Set<string>[]} */ ([]) };
  let meeting = new Set();
  while (!meeting.size) {
    const side = (ahead.found[0]?.size ?? 0) <= (behind.found[0]?.size ?? 0) ? ahead : behind;
    const { value: level } = await side.search.next();
    if (!level) return undefined;
    side.found.unshift(level);
    meeting = intersection(ahead.found[0], behind.found[0] ?? new Set());
  }

  const layers = [meeting];
  for (const level of ahead.found.slice(1))
    layers.unshift(intersection(backward.neighbors(layers[0]), level));
  for (const level of behind.found.slice(1))
    layers.push(intersection(graph.neighbors(layers[layers.length - 1]), level));
  return layers;
}
