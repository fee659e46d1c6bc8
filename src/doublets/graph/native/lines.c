/* The lines of a text in groups, by a counting sort. No string is made for a line. */
#include "kernels.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t length, group;
} Line;

Status group_lines(const uint32_t *text, size_t size, const uint8_t *kinds, Numbers *sorted, Numbers *ends) {
    Line *lines = malloc((size + 1) * sizeof(Line));
    if (!lines) return NO_MEMORY;
    size_t count = 0, groups = LOWER_CASE_GROUPS;
    for (size_t at = 0; at <= size; at++) {
        const size_t start = at;
        unsigned kind = 0;
        for (; at < size && text[at] != '\n'; at++) kind |= kinds[text[at]];
        const uint32_t length = (uint32_t)(at - start);
        const uint32_t group = kind & NO_LETTER || !length          ? SIGNS_GROUP
                               : kind & CAPITAL || !(kind & SMALL) ? LETTERS_GROUP
                                                                    : LOWER_CASE_GROUPS + length - 1;
        if (group >= groups) groups = (size_t)group + 1;
        lines[count++] = (Line){length, group};
    }
    *sorted = (Numbers){malloc((size + 1) * sizeof(uint32_t)), size + 1};
    *ends = (Numbers){calloc(groups + 1, sizeof(uint32_t)), groups};
    const int allocated = sorted->items && ends->items;
    if (allocated) {
        uint32_t *place = ends->items; /* each group's start, which moves on to its end */
        for (size_t i = 0; i < count; i++) place[lines[i].group + 1] += lines[i].length + 1;
        for (size_t group = 0; group < groups; group++) place[group + 1] += place[group];
        for (size_t i = 0, at = 0; i < count; at += lines[i++].length + 1) {
            uint32_t *line = sorted->items + place[lines[i].group];
            memcpy(line, text + at, lines[i].length * sizeof(uint32_t));
            line[lines[i].length] = '\n';
            place[lines[i].group] += lines[i].length + 1;
        }
    }
    free(lines);
    return allocated ? DONE : NO_MEMORY;
}
