/** Small helpers on arrays. */

/** @type {<T>(items: T[], test: (item: T, index: number) => unknown) => number} */
export const countWhere = (items, test) => items.filter(test).length;

/**
 * Return whether more than a share of the items pass a test.
 * @type {<T>(items: T[], test: (item: T) => unknown, share?: number) => boolean}
 */
export const mostly = (items, test, share = 0.5) =>
  countWhere(items, (item) => test(item)) > items.length * share;

/** @param {boolean[]} conditions */
export const countTrue = (...conditions) => conditions.filter(Boolean).length;

/** @type {<T>(items: T[], value: (item: T, index: number) => number) => number} */
export const sumOf = (items, value) => items.reduce((sum, item, index) => sum + value(item, index), 0);

/** @type {<T>(items: T[], value: (item: T) => number) => number} */
export const maxOf = (items, value) => Math.max(...items.map(value));

/** @type {(a: string[], b: string[]) => boolean} */
export const areSame = (a, b) => a.length === b.length && a.every((item, index) => item === b[index]);

/** @type {<T>(items: T[], index: number, item: T) => T[]} */
export const replacedAt = (items, index, item) => items.map((old, at) => (at === index ? item : old));

/**
 * Return the items in groups of `size`; the last may be smaller.
 * @type {<T>(items: T[], size: number) => T[][]}
 */
export const batches = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

/**
 * Return the items from the lowest key up, ties in their order. `key` is called once for each, so it may be random.
 * @type {<T>(items: Iterable<T>, key: (item: T) => number) => T[]}
 */
export const sortedBy = (items, key) =>
  Array.from(items, (item) => ({ item, key: key(item) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/** @type {<T>(items: Iterable<T>) => T[]} */
export const shuffled = (items) => sortedBy(items, () => Math.random());
