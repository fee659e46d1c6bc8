/* All-pairs distances by bit-parallel breadth-first search, 256 sources at a time.
 *
 * Each word has a bit for each source, set once that source has reached it. A level ORs into a word the bits
 * of its neighbours; the bits that are new belong to the sources at exactly that distance. While many words
 * change, a level visits every word that still lacks a bit. While few do, it visits only their neighbours.
 *
 * Given rungs, a second set of bits follows the first: the sources that a rung passes on, because they came to
 * it by a shortest path of rungs. The sweep then ends when no source has come by rungs.
 */
#include "kernels.h"

#include <stdlib.h>
#include <string.h>

#define LANES 4
#define BATCH (64 * LANES)
#define MAX_SORTED_DEGREE 63

/* DOUBLETS_PLAIN_C lets GCC build the branch for other compilers, so that it can be checked. */
#if defined(__GNUC__) && !defined(DOUBLETS_PLAIN_C)
#define HAS_VECTORS
typedef uint64_t Bits __attribute__((vector_size(8 * LANES), aligned(8)));
#define LANE(bits, i) (bits)[i]
#define OR_INTO(into, from) ((into) |= (from))
#define INLINE static inline __attribute__((always_inline))
#define count_ones(x) __builtin_popcountll(x)
#else
typedef struct {
    uint64_t lane[LANES];
} Bits;
#define LANE(bits, i) (bits).lane[i]
#define OR_INTO(into, from) for (int i_ = 0; i_ < LANES; i_++) LANE(into, i_) |= LANE(from, i_)
#define INLINE static __inline
/* Sums of 2, 4 and 8 bits side by side; the product adds the eight bytes into the top one. */
INLINE int count_ones(uint64_t x) {
    x -= x >> 1 & UINT64_C(0x5555555555555555);
    x = (x & UINT64_C(0x3333333333333333)) + (x >> 2 & UINT64_C(0x3333333333333333));
    x = (x + (x >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(x * UINT64_C(0x0101010101010101) >> 56);
}
#endif

/* The words that the sources can reach, renumbered by degree so that loop lengths are predictable. */
typedef struct {
    uint32_t words;
    uint32_t *local;   /* each word's new number, plus one; 0 for a word out of reach */
    uint32_t *offsets, *targets;
    uint32_t *open;    /* the words that lacked a bit when all were last visited */
    uint32_t *nearby;  /* the neighbours of the changed words */
    uint32_t *changed; /* the words that gained a bit in the last level */
    uint32_t *stamp;   /* the last level in which a word was put in `nearby` */
    Bits *reached, *gained;
    uint8_t *is_rung; /* NULL if no rungs are given; then the next two are not used */
    Bits *passed, *newly_passed;
    void *bit_memory;
} Region;

static uint32_t sort_key(const Graph *graph, uint32_t word) {
    const uint32_t degree = graph->offsets[word + 1] - graph->offsets[word];
    return degree < MAX_SORTED_DEGREE ? degree : MAX_SORTED_DEGREE;
}

static Status open_region(Region *r, const Graph *graph, const uint32_t *sources, size_t count,
                          const uint8_t *rungs) {
    uint32_t *found = r->nearby = malloc(((size_t)graph->words + 1) * sizeof(uint32_t));
    r->local = calloc((size_t)graph->words + 1, sizeof(uint32_t));
    if (!found || !r->local) return NO_MEMORY;
    size_t links = 0;
    uint32_t firsts[MAX_SORTED_DEGREE + 2] = {0};
    for (size_t i = 0; i < count; i++) {
        found[r->words] = sources[i];
        r->words += !r->local[sources[i]];
        r->local[sources[i]] = 1;
    }
    for (uint32_t at = 0; at < r->words; at++) {
        const uint32_t first = graph->offsets[found[at]], last = graph->offsets[found[at] + 1];
        firsts[sort_key(graph, found[at]) + 1]++;
        links += last - first;
        for (uint32_t i = first; i < last; i++) {
            found[r->words] = graph->targets[i];
            r->words += !r->local[graph->targets[i]];
            r->local[graph->targets[i]] = 1;
        }
    }

    const size_t room = (size_t)r->words + 1;
    r->offsets = calloc(room, sizeof(uint32_t));
    r->targets = malloc((links + 1) * sizeof(uint32_t));
    r->open = malloc(room * sizeof(uint32_t));
    r->changed = malloc(room * sizeof(uint32_t));
    r->stamp = malloc(room * sizeof(uint32_t));
    r->bit_memory = malloc(((rungs ? 4 : 2) * room + 1) * sizeof(Bits));
    if (rungs && !(r->is_rung = malloc(room))) return NO_MEMORY;
    if (!r->offsets || !r->targets || !r->open || !r->changed || !r->stamp || !r->bit_memory) return NO_MEMORY;
    /* Aligned, so that no word's bits straddle two cache lines. */
    r->reached = (Bits *)((char *)r->bit_memory + sizeof(Bits) - (uintptr_t)r->bit_memory % sizeof(Bits));
    r->gained = r->reached + room;
    if (rungs) r->passed = r->gained + room, r->newly_passed = r->passed + room;

    uint32_t *sorted = r->open;
    for (int key = 0; key <= MAX_SORTED_DEGREE; key++) firsts[key + 1] += firsts[key];
    for (uint32_t at = 0; at < r->words; at++) {
        const uint32_t number = firsts[sort_key(graph, found[at])]++;
        sorted[number] = found[at];
        r->local[found[at]] = number + 1;
        if (rungs) r->is_rung[number] = rungs[found[at]];
    }
    for (uint32_t word = 0, filled = 0; word < r->words; word++) {
        for (uint32_t i = graph->offsets[sorted[word]]; i < graph->offsets[sorted[word] + 1]; i++)
            r->targets[filled++] = r->local[graph->targets[i]] - 1;
        r->offsets[word + 1] = filled;
    }
    return DONE;
}

static uint32_t gather_nearby(Region *r, uint32_t changed, uint32_t level) {
    uint32_t count = 0;
    for (uint32_t at = 0; at < changed; at++) {
        for (uint32_t i = r->offsets[r->changed[at]]; i < r->offsets[r->changed[at] + 1]; i++) {
            r->nearby[count] = r->targets[i];
            count += r->stamp[r->targets[i]] != level;
            r->stamp[r->targets[i]] = level;
        }
    }
    return count;
}

/* Keep in `arrived` only the sources that came by rungs, and return whether there is one. */
INLINE int pass_on(Region *r, uint32_t changed, Bits *arrived) {
    Bits any = {0};
    for (uint32_t at = 0; at < changed; at++) {
        const uint32_t word = r->changed[at];
        Bits offered = {0};
        for (uint32_t i = r->offsets[word], last = r->offsets[word + 1]; i < last; i++)
            OR_INTO(offered, r->passed[r->targets[i]]);
        for (int lane = 0; lane < LANES; lane++) LANE(offered, lane) &= ~LANE(r->reached[word], lane);
        OR_INTO(any, offered);
        r->newly_passed[at] = offered;
    }
    for (uint32_t at = 0; at < changed; at++)
        if (r->is_rung[r->changed[at]]) OR_INTO(r->passed[r->changed[at]], r->newly_passed[at]);
    *arrived = any;
    return (LANE(any, 0) | LANE(any, 1) | LANE(any, 2) | LANE(any, 3)) != 0;
}

INLINE Status sweep_batch(Region *r, const uint32_t *sources, uint32_t count, Watch watch, uint32_t *farthest,
                          uint64_t *pairs) {
    const uint32_t *const offsets = r->offsets, *const targets = r->targets;
    Bits *const reached = r->reached, *const gained = r->gained;
    uint32_t open = r->words, changed = 0;
    size_t visits = 0;
    memset(reached, 0, r->words * sizeof(Bits));
    memset(r->stamp, 0, r->words * sizeof(uint32_t));
    for (uint32_t word = 0; word < r->words; word++) r->open[word] = word;
    for (uint32_t bit = 0; bit < count; bit++) {
        const uint32_t word = r->local[sources[bit]] - 1;
        if (!r->stamp[word]) r->changed[changed++] = word;
        r->stamp[word] = UINT32_MAX;
        LANE(reached[word], bit / 64) |= UINT64_C(1) << bit % 64;
        farthest[bit] = 0;
    }
    pairs[0] += count;
    if (r->is_rung) memcpy(r->passed, reached, r->words * sizeof(Bits));

    for (uint32_t level = 1; changed; level++) {
        const int few = (size_t)changed * 6 < open;
        uint32_t *const list = few ? r->nearby : r->open;
        const uint32_t size = few ? gather_nearby(r, changed, level) : open;
        uint32_t lacking = 0;
        uint64_t new_pairs = 0;
        Bits arrived = {0};
        changed = 0;
        for (uint32_t at = 0; at < size; at++) {
            const uint32_t word = list[at];
            Bits now = reached[word], fresh;
            for (uint32_t i = offsets[word], last = offsets[word + 1]; i < last; i++)
                OR_INTO(now, reached[targets[i]]);
            uint32_t ones = 0, new_ones = 0;
            for (int lane = 0; lane < LANES; lane++) {
                LANE(fresh, lane) = LANE(now, lane) ^ LANE(reached[word], lane);
                ones += (uint32_t)count_ones(LANE(now, lane));
                new_ones += (uint32_t)count_ones(LANE(fresh, lane));
            }
            OR_INTO(arrived, fresh);
            new_pairs += new_ones;
            gained[changed] = now;
            r->changed[changed] = word;
            changed += new_ones != 0;
            list[lacking] = word;
            lacking += ones < count;
        }
        if (!few) open = lacking;
        if (r->is_rung && !pass_on(r, changed, &arrived)) break;
        for (uint32_t at = 0; at < changed; at++) reached[r->changed[at]] = gained[at];
        pairs[level] += new_pairs;
        for (uint32_t bit = 0; bit < count; bit++)
            if (LANE(arrived, bit / 64) >> bit % 64 & 1) farthest[bit] = level;
        if ((visits += size) > WATCH_EVERY) {
            if (watch.interrupted(watch.context)) return INTERRUPTED;
            visits = 0;
        }
    }
    return DONE;
}

typedef Status Batch(Region *, const uint32_t *, uint32_t, Watch, uint32_t *, uint64_t *);

static Status batch_for_any_cpu(Region *r, const uint32_t *sources, uint32_t count, Watch watch,
                                uint32_t *farthest, uint64_t *pairs) {
    return sweep_batch(r, sources, count, watch, farthest, pairs);
}

#if defined(HAS_VECTORS) && defined(__x86_64__) && !defined(DOUBLETS_NO_AVX2)
__attribute__((target("avx2,popcnt"))) static Status
batch_for_avx2(Region *r, const uint32_t *sources, uint32_t count, Watch watch, uint32_t *farthest,
               uint64_t *pairs) {
    return sweep_batch(r, sources, count, watch, farthest, pairs);
}

static Batch *best_batch(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") ? batch_for_avx2 : batch_for_any_cpu;
}
#else
static Batch *best_batch(void) { return batch_for_any_cpu; }
#endif

Status sweep(const Graph *graph, const uint32_t *sources, size_t count, const uint8_t *rungs, Watch watch,
             uint32_t *farthest, uint64_t *pairs) {
    Region r = {0};
    Status status = open_region(&r, graph, sources, count, rungs);
    for (size_t done = 0; done < count && status == DONE; done += BATCH) {
        const uint32_t size = (uint32_t)(count - done < BATCH ? count - done : BATCH);
        status = best_batch()(&r, sources + done, size, watch, farthest + done, pairs);
    }
    void *owned[] = {r.local, r.offsets, r.targets, r.open, r.nearby, r.changed, r.stamp, r.is_rung, r.bit_memory};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) free(owned[i]);
    return status;
}
