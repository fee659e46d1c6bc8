/* The C twins of python_kernels.py, which states the contract. Only module.c knows Python. */
#ifndef DOUBLETS_KERNELS_H
#define DOUBLETS_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#define SWEEP_SOURCES 1024
#define WATCH_EVERY (1u << 21) /* links or visits to words: some milliseconds of work */

enum { MOVE_CHANGE = 1, MOVE_ADD = 2, MOVE_REMOVE = 4, MOVE_ANAGRAM = 8, MOVE_ALL = 15 };

typedef enum { DONE, NOTHING, NO_MEMORY, INTERRUPTED, ONE_WAY } Status;

/* The neighbours of word n are targets[offsets[n]] up to targets[offsets[n + 1]], in order. */
typedef struct {
    uint32_t words;
    const uint32_t *offsets;
    const uint32_t *targets;
} Graph;

/* Long work calls this now and then, and stops when it returns non-zero. */
typedef struct {
    int (*interrupted)(void *context);
    void *context;
} Watch;

/* Numbers that a kernel allocated and its caller frees, whatever the status. */
typedef struct {
    uint32_t *items;
    size_t count;
} Numbers;

/* `text` holds words that each end in a newline. NOTHING means more than max_links links. */
Status link_words(const uint32_t *text, size_t size, int moves, size_t max_links, Watch watch,
                  Numbers *offsets, Numbers *targets);

/* NOTHING means that there is no ladder. */
Status find_ladder(const Graph *graph, uint32_t start, uint32_t end, Numbers *path);

/* Each item is a distance plus one, so 0 means unreachable. */
Status find_distances(const Graph *graph, uint32_t source, Numbers *steps);

/* `farthest` has an item a source; `pairs` is zeroed and has an item a word, plus one.
 * `rungs` is NULL, or has a byte a word; then `farthest` is that of the twin's `reach`. */
Status sweep(const Graph *graph, const uint32_t *sources, size_t count, const uint8_t *rungs, Watch watch,
             uint32_t *farthest, uint64_t *pairs);

/* `bridges` has two items a bridge. */
Status find_structure(const Graph *graph, Numbers *sizes, Numbers *members, Numbers *cuts, Numbers *bridges);

#define BAD_BYTE 0x110000u /* one past the last character */

/* UTF-8, in which any bytes may be bad. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} Text;

/* Lines that each end in a newline. Group n has the words of n letters, and group 0 the other lines. */
typedef struct {
    char *bytes; /* the caller frees this too */
    Numbers ends;
    size_t words;
} Groups;

Status find_characters(Text text, Numbers *found);

Status group_lines(Text text, Text letters, Groups *sorted);

#endif
