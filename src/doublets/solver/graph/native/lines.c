/* A list as it lies in a UTF-8 file: its characters, and its lines in groups. No string is made for a line. */
#include "kernels.h"

#include <stdlib.h>
#include <string.h>

/* Return the character at *at, and move past it. A byte that begins none is BAD_BYTE. */
static inline uint32_t next_character(const uint8_t **at, const uint8_t *end) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000}; /* below it, fewer bytes would have done */
    const uint32_t first = *(*at)++;
    if (first < 0x80) return first;
    const int more = 1 + (first >= 0xE0) + (first >= 0xF0);
    if (first < 0xC0 || first >= 0xF8 || end - *at < more) return BAD_BYTE;
    uint32_t character = first & 0x3Fu >> more;
    for (int i = 0; i < more; i++) {
        if (((*at)[i] & 0xC0) != 0x80) return BAD_BYTE;
        character = character << 6 | ((*at)[i] & 0x3Fu);
    }
    if (character < least[more] || character >= BAD_BYTE || (character >= 0xD800 && character < 0xE000)) return BAD_BYTE;
    *at += more;
    return character;
}

/* Return a table that says which characters the text has. */
static uint8_t *mark_characters(Text text) {
    uint8_t *seen = calloc(BAD_BYTE + 1, 1);
    for (const uint8_t *at = text.bytes, *end = at + text.size; seen && at < end;) seen[next_character(&at, end)] = 1;
    return seen;
}

Status find_characters(Text text, Numbers *found) {
    uint8_t *seen = mark_characters(text);
    found->items = seen ? malloc(BAD_BYTE * sizeof(uint32_t)) : NULL; /* pages that stay untouched cost nothing */
    if (found->items) {
        seen[0xFFFD] |= seen[BAD_BYTE];
        for (const uint8_t *at = seen; (at = memchr(at, 1, (size_t)(seen + BAD_BYTE - at))); at++)
            found->items[found->count++] = (uint32_t)(at - seen);
    }
    free(seen);
    return found->items ? DONE : NO_MEMORY;
}

typedef struct {
    uint32_t size, group;
} Line;

static Status sort_lines(Text text, const Line *lines, size_t count, size_t groups, Groups *sorted) {
    sorted->bytes = malloc(text.size + 1);
    sorted->ends = (Numbers){calloc(groups + 1, sizeof(uint32_t)), groups};
    if (!sorted->bytes || !sorted->ends.items) return NO_MEMORY;
    uint32_t *place = sorted->ends.items; /* each group's start, which moves on to its end */
    for (size_t i = 0; i < count; i++) place[lines[i].group + 1] += lines[i].size + 1;
    for (size_t group = 0; group < groups; group++) place[group + 1] += place[group];
    for (size_t i = 0, at = 0; i < count; at += lines[i++].size + 1) {
        char *line = sorted->bytes + place[lines[i].group];
        memcpy(line, text.bytes + at, lines[i].size);
        line[lines[i].size] = '\n';
        place[lines[i].group] += lines[i].size + 1;
        sorted->words += lines[i].group != 0;
    }
    return DONE;
}

Status group_lines(Text text, Text letters, Groups *sorted) {
    uint8_t *is_letter = mark_characters(letters);
    Line *lines = malloc((text.size + 1) * sizeof(Line));
    Status status = NO_MEMORY;
    if (is_letter && lines) {
        size_t count = 0, groups = 1;
        for (const uint8_t *at = text.bytes, *end = at + text.size;; at++) {
            const uint8_t *start = at;
            uint32_t length = 0, is_word = 1;
            for (; at < end && *at != '\n'; length++) is_word &= is_letter[next_character(&at, end)];
            if (is_word && length >= groups) groups = (size_t)length + 1;
            lines[count++] = (Line){(uint32_t)(at - start), is_word ? length : 0};
            if (at == end) break;
        }
        status = sort_lines(text, lines, count, groups, sorted);
    }
    free(is_letter);
    free(lines);
    return status;
}
