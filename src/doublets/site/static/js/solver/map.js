/** All the shortest ladders as one picture: a row for each step. */

import { maxOf, sumOf } from "../arrays.js";
import { element, svgElement } from "../dom.js";
import { oneOf, say } from "../say.js";
import { inCapitals } from "../start.js";

/** @import { RouteMap } from "../engine/engine.js" */

// In pixels.
const ROW_HEIGHT = 52;
const BOX_HEIGHT = 24;
const GAP = 6;
const LETTER_WIDTH = 9.5;

/**
 * Return each word's place. The chosen ladder runs down the middle, where the map opens. Any other word is near
 * those that lead to it, which uncrosses most lines.
 * @param {RouteMap} map
 * @param {string[]} ladder
 * @returns {Map<string, {column: number, row: number}>} columns count from the middle
 */
function arrange({ layers, onward }, ladder) {
  const places = new Map();
  layers.forEach((layer, row) => {
    const pull = (/** @type {string} */ word) => {
      const above = (layers[row - 1] ?? []).filter((before) => onward.get(before)?.includes(word));
      return above.reduce((sum, before) => sum + places.get(before).column / above.length, 0);
    };
    const ordered = layer.filter((word) => word !== ladder[row]).sort((a, b) => pull(a) - pull(b));
    const leansLeft = sumOf(ordered, pull) < 0;
    const middle = Math.floor((ordered.length + Number(leansLeft)) / 2);
    ordered.splice(middle, 0, ladder[row]);
    ordered.forEach((word, at) => places.set(word, { column: at - middle, row }));
  });
  return places;
}

/**
 * @param {RouteMap} map
 * @param {string[]} ladder the one to highlight
 */
export function mapView(map, ladder) {
  const places = arrange(map, ladder);
  const lettersWide = (/** @type {string} */ word) => word.length * (/[\u2e80-\uffff]/.test(word) ? 2 : 1); // CJK is wide
  const boxWidth = 10 + LETTER_WIDTH * Math.max(...[...places.keys()].map(lettersWide));
  const columns = 1 + 2 * maxOf([...places.values()], ({ column }) => Math.abs(column));
  const width = columns * (boxWidth + GAP);
  const height = (map.layers.length - 1) * ROW_HEIGHT + BOX_HEIGHT + 2;
  const centre = (/** @type {string} */ word) => {
    const { column = 0, row = 0 } = places.get(word) ?? {};
    return [width / 2 + column * (boxWidth + GAP), 1 + BOX_HEIGHT / 2 + row * ROW_HEIGHT];
  };
  const styleOf = (/** @type {string[]} */ ...words) =>
    words.every((word) => ladder.includes(word)) ? "chosen" : "";

  const lines = [...map.onward].flatMap(([word, followers]) =>
    followers.map((next) => {
      const [x1, y1] = centre(word);
      const [x2, y2] = centre(next);
      const middle = (y1 + y2) / 2;
      return svgElement("path", {
        class: styleOf(word, next),
        d: `M${x1} ${y1 + BOX_HEIGHT / 2}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2 - BOX_HEIGHT / 2}`,
      });
    }),
  );
  const boxes = [...places.keys()].map((word) => {
    const [x, y] = centre(word);
    const box = svgElement("rect", {
      x: x - boxWidth / 2,
      y: y - BOX_HEIGHT / 2,
      width: boxWidth,
      height: BOX_HEIGHT,
      rx: 6,
    });
    return svgElement("g", { class: styleOf(word) }, box, svgElement("text", { x, y }, inCapitals(word)));
  });
  const spoken = map.layers
    .slice(1, -1)
    .map((layer, at) => say("solver.map_step", { step: at + 1, words: oneOf(layer) }));
  const label = [say("solver.map_size", { count: places.size }), ...spoken].join(" ");
  const picture = svgElement("svg", { width, height, role: "img", "aria-label": label }, ...lines, ...boxes);
  return scrolling(picture);
}

/**
 * Return a frame that scrolls sideways, so that a wide map stays legible. It opens at the middle.
 * @param {Element} picture
 */
function scrolling(picture) {
  const frame = element(
    "div",
    { class: "map card", tabindex: 0, role: "group", "aria-label": say("solver.map") },
    picture,
  );
  const advice = element("p", { class: "aside", hidden: "" }, say("solver.map_scroll"));
  new ResizeObserver(() => {
    advice.hidden = frame.scrollWidth <= frame.clientWidth;
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, 0);
  }).observe(frame);
  return element("div", {}, frame, advice);
}
