/* Islands, cut words and bridges, by one depth-first search with an explicit stack.
 *
 * python_kernels.py has the method. Each array has an item a word.
 */
#include "kernels.h"

#include <stdlib.h>

typedef struct {
    uint32_t *depth, *low; /* depth 0: not visited */
    uint32_t *next;        /* the first link that has not been followed */
    uint32_t *island;
    uint32_t *stack;
    uint32_t *is_cut;
} Walk;

/* Return the size of the root's island. */
static uint32_t explore(const Graph *graph, Walk w, uint32_t root, uint32_t island, Numbers *bridges) {
    uint32_t size = 1, height = 1, root_children = 0;
    w.stack[0] = root;
    w.depth[root] = w.low[root] = 1;
    while (height) {
        const uint32_t word = w.stack[height - 1], parent = height > 1 ? w.stack[height - 2] : root;
        if (w.next[word] < graph->offsets[word + 1]) {
            const uint32_t neighbor = graph->targets[w.next[word]++];
            if (!w.depth[neighbor]) {
                w.stack[height++] = neighbor;
                w.depth[neighbor] = w.low[neighbor] = height;
                size++;
            } else if (w.depth[neighbor] < w.low[word] && neighbor != parent) {
                w.low[word] = w.depth[neighbor];
            }
            continue;
        }
        w.island[word] = island;
        if (--height == 0) break;
        if (w.low[word] < w.low[parent]) w.low[parent] = w.low[word];
        root_children += parent == root;
        if (w.low[word] >= w.depth[parent] && (parent != root || root_children > 1)) w.is_cut[parent] = 1;
        if (w.low[word] > w.depth[parent]) {
            bridges->items[bridges->count++] = parent < word ? parent : word;
            bridges->items[bridges->count++] = parent < word ? word : parent;
        }
    }
    return size;
}

static int compare_bridges(const void *a, const void *b) {
    const uint32_t *x = a, *y = b;
    const int at = x[0] == y[0];
    return (x[at] > y[at]) - (x[at] < y[at]);
}

Status find_structure(const Graph *graph, Numbers *sizes, Numbers *members, Numbers *cuts, Numbers *bridges) {
    const size_t room = (size_t)graph->words + 1;
    uint32_t *memory = calloc(room, 6 * sizeof(uint32_t));
    *sizes = (Numbers){calloc(room, sizeof(uint32_t)), 0};
    *members = (Numbers){calloc(room, sizeof(uint32_t)), graph->words};
    *cuts = (Numbers){calloc(room, sizeof(uint32_t)), 0};
    *bridges = (Numbers){calloc(room, 2 * sizeof(uint32_t)), 0};
    const int allocated = memory && sizes->items && members->items && cuts->items && bridges->items;
    if (allocated) {
        const Walk w = {memory, memory + room, memory + 2 * room, memory + 3 * room, memory + 4 * room, memory + 5 * room};
        for (uint32_t word = 0; word < graph->words; word++) w.next[word] = graph->offsets[word];
        for (uint32_t word = 0; word < graph->words; word++) {
            if (w.depth[word]) continue;
            sizes->items[sizes->count] = explore(graph, w, word, (uint32_t)sizes->count, bridges);
            sizes->count++;
        }
        uint32_t *place = w.stack; /* where each island's next member goes */
        for (uint32_t island = 0, filled = 0; island < sizes->count; filled += sizes->items[island++])
            place[island] = filled;
        for (uint32_t word = 0; word < graph->words; word++) {
            members->items[place[w.island[word]]++] = word;
            if (w.is_cut[word]) cuts->items[cuts->count++] = word;
        }
        qsort(bridges->items, bridges->count / 2, 2 * sizeof(uint32_t), compare_bridges);
    }
    free(memory);
    return allocated ? DONE : NO_MEMORY;
}
