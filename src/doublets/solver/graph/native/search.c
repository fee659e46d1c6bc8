/* Breadth-first search from one word, and from both ends of a ladder. */
#include "kernels.h"

#include <stdlib.h>

#define EACH_NEIGHBOR(graph, word, next)                                                                  \
    for (const uint32_t *next = (graph)->targets + (graph)->offsets[word],                                \
                        *last_ = (graph)->targets + (graph)->offsets[(word) + 1];                         \
         next < last_; next++)

/* One end's search. Its newest level is queue[head] up to queue[tail]. */
typedef struct {
    uint32_t *depth; /* distance plus one; 0 for a word not reached */
    uint32_t *queue; /* has room for one word more than the graph has */
    uint32_t head, tail;
} Side;

static Side open_side(uint32_t *depth, uint32_t *queue, uint32_t word) {
    depth[word] = 1;
    queue[0] = word;
    return (Side){depth, queue, 0, 1};
}

static void grow(const Graph *graph, Side *side) {
    uint32_t *depth = side->depth, *queue = side->queue, tail = side->tail;
    const uint32_t level = depth[queue[side->head]] + 1;
    for (uint32_t at = side->head, end = tail; at < end; at++) {
        EACH_NEIGHBOR(graph, queue[at], next) {
            /* Without a branch: whether a word is new is close to a coin toss. */
            const uint32_t known = depth[*next], is_new = known == 0;
            queue[tail] = *next;
            tail += is_new;
            depth[*next] = known | (level & (0u - is_new));
        }
    }
    side->head = side->tail;
    side->tail = tail;
}

static int has_met(const Side *side, const Side *other) {
    uint32_t met = 0;
    for (uint32_t at = side->head; at < side->tail; at++) met |= other->depth[side->queue[at]];
    return met != 0;
}

/* Give a distance from the end to each word of the forward search that lies on a shortest ladder.
 * Return the number of words in such a ladder. */
static uint32_t mark_ladders(const Graph *graph, const Side *ahead, Side *behind) {
    uint32_t count = 0, *marked = behind->queue;
    for (uint32_t at = ahead->head; at < ahead->tail; at++)
        if (behind->depth[ahead->queue[at]]) marked[count++] = ahead->queue[at];
    const uint32_t size = ahead->depth[marked[0]] + behind->depth[marked[0]] - 1;
    for (uint32_t at = 0; at < count; at++) {
        const uint32_t word = marked[at];
        if (ahead->depth[word] == 1) continue;
        EACH_NEIGHBOR(graph, word, next) {
            if (ahead->depth[*next] != ahead->depth[word] - 1 || behind->depth[*next]) continue;
            behind->depth[*next] = behind->depth[word] + 1;
            marked[count++] = *next;
        }
    }
    return size;
}

/* Rows are in order, so the first neighbour that is nearer the end is the alphabetical choice. */
static Status walk(const Graph *graph, const uint32_t *to_end, uint32_t start, uint32_t size, Numbers *path) {
    path->items = malloc(size * sizeof(uint32_t));
    if (!path->items) return NO_MEMORY;
    path->items[path->count++] = start;
    for (uint32_t left = size - 1; left > 0; left--) {
        EACH_NEIGHBOR(graph, path->items[path->count - 1], next) {
            if (to_end[*next] != left) continue;
            path->items[path->count++] = *next;
            break;
        }
        if (path->count != size - left + 1) return ONE_WAY;
    }
    return DONE;
}

Status find_ladder(const Graph *graph, uint32_t start, uint32_t end, Numbers *path) {
    const size_t room = (size_t)graph->words + 1;
    uint32_t *depths = calloc(2 * room, sizeof(uint32_t)), *queues = malloc(2 * room * sizeof(uint32_t));
    Status status = NO_MEMORY;
    if (depths && queues) {
        Side ahead = open_side(depths, queues, start), behind = open_side(depths + room, queues + room, end);
        int met = start == end;
        while (!met && ahead.head < ahead.tail && behind.head < behind.tail) {
            const int forward = ahead.tail - ahead.head <= behind.tail - behind.head;
            grow(graph, forward ? &ahead : &behind);
            met = forward ? has_met(&ahead, &behind) : has_met(&behind, &ahead);
        }
        /* With links that go one way, the searches can cross without their newest levels meeting. */
        if (met && !has_met(&ahead, &behind)) status = ONE_WAY;
        else status = met ? walk(graph, behind.depth, start, mark_ladders(graph, &ahead, &behind), path) : NOTHING;
    }
    free(depths);
    free(queues);
    return status;
}

Status find_distances(const Graph *graph, uint32_t source, Numbers *steps) {
    uint32_t *queue = malloc(((size_t)graph->words + 1) * sizeof(uint32_t));
    *steps = (Numbers){calloc(graph->words, sizeof(uint32_t)), graph->words};
    const int allocated = queue && steps->items;
    if (allocated)
        for (Side side = open_side(steps->items, queue, source); side.head < side.tail;) grow(graph, &side);
    free(queue);
    return allocated ? DONE : NO_MEMORY;
}
