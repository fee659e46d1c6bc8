/* Adjacency from packed words.
 *
 * A word's hash is the sum of letter * weight[position], so blanking or removing a letter changes it in one
 * step. Words that agree but for one position meet in a hash table, and every match is verified letter by
 * letter. Lengths are taken one at a time, which keeps the table in the cache.
 */
#include "kernels.h"

#include <stdlib.h>
#include <string.h>

#define NONE UINT32_MAX
#define WATCH_FROM 4096 /* words in a pass; fewer are done in microseconds */
#define AHEAD 16        /* words between asking for a slot of a large table and using it */

#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

typedef struct {
    uint32_t from, to;
} Link;

typedef struct {
    uint32_t member; /* its place among the words of its length, plus one; 0 for an empty slot */
    uint32_t tag;    /* more bits of the hash, to spare most comparisons */
} Slot;

typedef struct {
    const uint32_t *text;
    uint32_t words, longest;
    uint32_t *starts;    /* where each word begins in the text */
    uint32_t *by_length; /* the word numbers, shortest words first */
    uint32_t *shelves;   /* where each length begins in by_length */
    uint32_t *earlier;   /* the previous member of the same group */
    uint64_t *hashes;    /* in the order of by_length */
    uint64_t *weights;
    Slot *table;
    int table_bits;
    Link *links;
    size_t link_count, link_room, max_links;
    Watch watch;
} Linker;

static uint32_t length_of(const Linker *l, uint32_t word) { return l->starts[word + 1] - l->starts[word] - 1; }

static int bits_for(uint32_t count) {
    int bits = 2;
    while (((size_t)1 << bits) < (size_t)count * 3) bits++;
    return bits;
}

static Status start_pass(Linker *l, uint32_t count) {
    l->table_bits = bits_for(count);
    memset(l->table, 0, sizeof(Slot) << l->table_bits);
    return count >= WATCH_FROM && l->watch.interrupted(l->watch.context) ? INTERRUPTED : DONE;
}

/* A dense list has few passes and very many links, so each loop over links watches too. */
static int stops_at(const Linker *l, size_t link) {
    return link % WATCH_EVERY == WATCH_EVERY - 1 && l->watch.interrupted(l->watch.context);
}

static Status add_link(Linker *l, uint32_t from, uint32_t to) {
    if (l->link_count >= l->max_links) return NOTHING;
    if (stops_at(l, l->link_count)) return INTERRUPTED;
    if (l->link_count == l->link_room) {
        size_t room = l->link_room * 2 + 4096;
        Link *grown = realloc(l->links, room * sizeof(Link));
        if (!grown) return NO_MEMORY;
        l->links = grown;
        l->link_room = room;
    }
    l->links[l->link_count++] = (Link){from, to};
    return DONE;
}

static void hash_shelf(Linker *l, const uint32_t *text, uint32_t length) {
    for (uint32_t i = l->shelves[length]; i < l->shelves[length + 1]; i++) {
        const uint32_t *letters = text + l->starts[l->by_length[i]];
        uint64_t hash = 0;
        for (uint32_t at = 0; at < length; at++) hash += letters[at] * l->weights[at];
        l->hashes[i] = hash;
    }
}

static int agree(const uint32_t *a, const uint32_t *b, uint32_t length, uint32_t blank) {
    for (uint32_t at = 0; at < length; at++)
        if (a[at] != b[at] && at != blank) return 0;
    return 1;
}

static uint64_t blanked_hash(const Linker *l, const uint32_t *text, uint32_t place, uint32_t blank) {
    return l->hashes[place] - (blank == NONE ? 0 : text[l->starts[l->by_length[place]] + blank] * l->weights[blank]);
}

/* Link, both ways, all words of one length that agree outside the position `blank` (NONE: everywhere). */
static Status link_groups(Linker *l, const uint32_t *text, uint32_t length, uint32_t blank) {
    const uint32_t first = l->shelves[length], count = l->shelves[length + 1] - first;
    const uint32_t *shelf = l->by_length + first;
    Status status = start_pass(l, count);
    const size_t mask = ((size_t)1 << l->table_bits) - 1;
    for (uint32_t i = 0; i < count && status == DONE; i++) {
        const uint32_t *letters = text + l->starts[shelf[i]];
        const uint64_t hash = blanked_hash(l, text, first + i, blank);
        if (i + AHEAD < count) PREFETCH(&l->table[blanked_hash(l, text, first + i + AHEAD, blank) >> (64 - l->table_bits)]);
        size_t at = (size_t)(hash >> (64 - l->table_bits));
        for (; l->table[at].member; at = (at + 1) & mask) {
            if (l->table[at].tag != (uint32_t)hash) continue;
            if (agree(letters, text + l->starts[shelf[l->table[at].member - 1]], length, blank)) break;
        }
        l->earlier[i] = l->table[at].member;
        l->table[at] = (Slot){i + 1, (uint32_t)hash};
        for (uint32_t other = l->earlier[i]; other && status == DONE; other = l->earlier[other - 1]) {
            status = add_link(l, shelf[i], shelf[other - 1]);
            if (status == DONE) status = add_link(l, shelf[other - 1], shelf[i]);
        }
    }
    return status;
}

/* Link the words of one length with those that lack one of their letters. */
static Status link_shorter(Linker *l, uint32_t length, int moves) {
    const uint32_t first = l->shelves[length - 1], count = l->shelves[length] - first;
    Status status = start_pass(l, count);
    const size_t mask = ((size_t)1 << l->table_bits) - 1;
    for (uint32_t i = 0; i < count; i++) {
        size_t at = (size_t)(l->hashes[first + i] >> (64 - l->table_bits));
        while (l->table[at].member) at = (at + 1) & mask;
        l->table[at] = (Slot){i + 1, (uint32_t)l->hashes[first + i]};
    }
    for (uint32_t i = l->shelves[length]; i < l->shelves[length + 1] && status == DONE; i++) {
        const uint32_t word = l->by_length[i], *letters = l->text + l->starts[word];
        uint64_t hash = l->hashes[i] - letters[length - 1] * l->weights[length - 1];
        for (uint32_t gone = length; gone-- > 0 && status == DONE;) {
            if (gone + 1 < length) {
                if (letters[gone] == letters[gone + 1]) continue; /* the same shorter word again */
                hash += ((uint64_t)letters[gone + 1] - letters[gone]) * l->weights[gone];
            }
            for (size_t at = (size_t)(hash >> (64 - l->table_bits)); l->table[at].member; at = (at + 1) & mask) {
                if (l->table[at].tag != (uint32_t)hash) continue;
                const uint32_t shorter = l->by_length[first + l->table[at].member - 1];
                const uint32_t *rest = l->text + l->starts[shorter];
                if (!agree(letters, rest, gone, NONE)) continue;
                if (!agree(letters + gone + 1, rest + gone, length - gone - 1, NONE)) continue;
                if (moves & MOVE_REMOVE) status = add_link(l, word, shorter);
                if (moves & MOVE_ADD && status == DONE) status = add_link(l, shorter, word);
                break;
            }
        }
    }
    return status;
}

static int compare_letters(const void *a, const void *b) {
    const uint32_t x = *(const uint32_t *)a, y = *(const uint32_t *)b;
    return (x > y) - (x < y);
}

static Status link_anagrams(Linker *l, size_t size) {
    uint32_t *sorted = malloc((size + 1) * sizeof(uint32_t));
    if (!sorted) return NO_MEMORY;
    memcpy(sorted, l->text, size * sizeof(uint32_t));
    Status status = DONE;
    for (uint32_t length = 0; length <= l->longest && status == DONE; length++) {
        for (uint32_t i = l->shelves[length]; i < l->shelves[length + 1]; i++)
            qsort(sorted + l->starts[l->by_length[i]], length, sizeof(uint32_t), compare_letters);
        hash_shelf(l, sorted, length);
        status = link_groups(l, sorted, length, NONE);
    }
    free(sorted);
    return status;
}

/* Find the words in the text, sort them by length, and allocate what the passes need. */
static Status prepare(Linker *l, size_t size) {
    for (size_t at = 0; at < size; at++) l->words += l->text[at] == '\n';
    const size_t room = (size_t)l->words + 1;
    l->starts = calloc(room, sizeof(uint32_t));
    l->by_length = malloc(room * sizeof(uint32_t));
    l->earlier = malloc(room * sizeof(uint32_t));
    l->hashes = malloc(room * sizeof(uint64_t));
    if (!l->starts || !l->by_length || !l->earlier || !l->hashes) return NO_MEMORY;
    for (uint32_t at = 0, word = 0; at < size; at++) {
        if (l->text[at] != '\n') continue;
        l->starts[++word] = at + 1;
        if (length_of(l, word - 1) > l->longest) l->longest = length_of(l, word - 1);
    }

    l->shelves = calloc((size_t)l->longest + 3, sizeof(uint32_t));
    l->weights = malloc(((size_t)l->longest + 1) * sizeof(uint64_t));
    if (!l->shelves || !l->weights) return NO_MEMORY;
    uint32_t fullest = 0;
    for (uint32_t word = 0; word < l->words; word++) l->shelves[length_of(l, word) + 2]++;
    for (uint32_t length = 0; length <= l->longest; length++) {
        if (l->shelves[length + 2] > fullest) fullest = l->shelves[length + 2];
        l->shelves[length + 2] += l->shelves[length + 1];
        uint64_t mixed = (length + 1) * UINT64_C(0x9E3779B97F4A7C15); /* SplitMix64's constants */
        mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
        mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
        l->weights[length] = (mixed ^ mixed >> 31) | 1;
    }
    for (uint32_t word = 0; word < l->words; word++) l->by_length[l->shelves[length_of(l, word) + 1]++] = word;
    l->table = malloc(sizeof(Slot) << bits_for(fullest));
    return l->table ? DONE : NO_MEMORY;
}

/* Two counting sorts, by target and then by source, leave every row in order. */
static Status sort_links(const Linker *l, uint32_t *rows, uint32_t *columns, uint32_t *sources, uint32_t *targets) {
    for (size_t i = 0; i < l->link_count; i++) {
        if (stops_at(l, i)) return INTERRUPTED;
        rows[l->links[i].from + 2]++;
        columns[l->links[i].to + 2]++;
    }
    for (uint32_t word = 0; word < l->words; word++) {
        rows[word + 2] += rows[word + 1];
        columns[word + 2] += columns[word + 1];
    }
    for (size_t i = 0; i < l->link_count; i++) {
        if (stops_at(l, i)) return INTERRUPTED;
        sources[columns[l->links[i].to + 1]++] = l->links[i].from;
    }
    for (uint32_t word = 0; word < l->words; word++) {
        for (uint32_t i = columns[word]; i < columns[word + 1]; i++) {
            if (stops_at(l, i)) return INTERRUPTED;
            targets[rows[sources[i] + 1]++] = word;
        }
    }
    return DONE;
}

static Status gather_rows(const Linker *l, Numbers *offsets, Numbers *targets) {
    uint32_t *rows = calloc((size_t)l->words + 2, sizeof(uint32_t));
    uint32_t *columns = calloc((size_t)l->words + 2, sizeof(uint32_t));
    uint32_t *sources = malloc((l->link_count + 1) * sizeof(uint32_t));
    *offsets = (Numbers){rows, (size_t)l->words + 1};
    *targets = (Numbers){malloc((l->link_count + 1) * sizeof(uint32_t)), l->link_count};
    const int allocated = rows && columns && sources && targets->items;
    const Status status = allocated ? sort_links(l, rows, columns, sources, targets->items) : NO_MEMORY;
    free(columns);
    free(sources);
    return status;
}

Status link_words(const uint32_t *text, size_t size, int moves, size_t max_links, Watch watch,
                  Numbers *offsets, Numbers *targets) {
    Linker l = {.text = text, .max_links = max_links, .watch = watch};
    Status status = prepare(&l, size);
    for (uint32_t length = 0; length <= l.longest && status == DONE; length++) {
        if (l.shelves[length] == l.shelves[length + 1]) continue;
        hash_shelf(&l, text, length);
        for (uint32_t blank = 0; moves & MOVE_CHANGE && blank < length && status == DONE; blank++)
            status = link_groups(&l, text, length, blank);
        if (moves & (MOVE_ADD | MOVE_REMOVE) && length > 0 && status == DONE)
            status = link_shorter(&l, length, moves);
    }
    if (moves & MOVE_ANAGRAM && status == DONE) status = link_anagrams(&l, size);
    if (status == DONE) status = gather_rows(&l, offsets, targets);
    void *owned[] = {l.starts, l.by_length, l.shelves, l.earlier, l.hashes, l.weights, l.table, l.links};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) free(owned[i]);
    return status;
}
