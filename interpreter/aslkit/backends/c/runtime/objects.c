/* Strings and arrays. An object is changed in place only while nothing else refers to it. */
#include "asl.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BITS_PER_LEVEL = 8 };

_Thread_local i64 asl_live_objects;

static void *new_object(Kind kind, size_t size) {
    Object *object = asl_allocate(size);
    *object = (Object){1, kind};
    asl_live_objects++;
    asl_charge(size / sizeof(Word));
    return object;
}

#define FOR_EACH_WORD(node, items, count, action)                                                  \
    for (u64 offset = 0; (node)->pattern && offset < (node)->stride; offset++)                     \
        for (u64 item = 0; (node)->pattern[offset] == 'w' && item < (count); item++)               \
            action((items)[item * (node)->stride + offset])

void asl_destroy(Object *object) {
    if (object->kind == BIG) {
        asl_destroy_big((Big *)object);
        return;
    }
    if (object->kind == NODE) {
        Node *node = (Node *)object;
        FOR_EACH_WORD(node, node->items, node->count, release);
    }
    asl_live_objects--;
    free(object);
}

/* ---- Strings ---- */

/* Without `text`, the caller writes it. */
Word asl_string(const char *text, u64 length) {
    if (!length) return 0;
    String *string = new_object(STRING, sizeof *string + length);
    string->length = length;
    if (text) memcpy(string->text, text, length);
    return WORD(string);
}

Word asl_join(u64 count, const Word *strings) {
    u64 length = 0, done = 0;
    for (u64 each = 0; each < count; each++) length += characters(strings[each]);
    Word joined = asl_string(NULL, length);
    for (; done < length; done += characters(*strings++))
        if (*strings) memcpy(AS(String, joined)->text + done, AS(String, *strings)->text, characters(*strings));
    return joined;
}

int asl_string_compare(Word left, Word right) {
    if (characters(left) != characters(right)) return 1;
    return left != right && memcmp(AS(String, left)->text, AS(String, right)->text, characters(left));
}

/* ---- Arrays ---- */

const char *asl_pattern(const char *pattern) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct Known {
        struct Known *next;
        char text[];
    } *first;
    if (!strchr(pattern, 'w')) return NULL;
    pthread_mutex_lock(&lock);
    struct Known *known = first;
    while (known && strcmp(known->text, pattern)) known = known->next;
    if (!known) {
        known = asl_allocate(sizeof *known + strlen(pattern) + 1);
        strcpy(known->text, pattern);
        known->next = first, first = known;
    }
    pthread_mutex_unlock(&lock);
    return known->text;
}

/* The caller writes its items. `stride` and `pattern` are those of the array's elements. */
Word asl_node(u64 length, u64 depth, u64 step, u64 count, u64 stride, const char *pattern) {
    if (depth) stride = 1, pattern = "w";
    Node *node = new_object(NODE, sizeof *node + count * stride * sizeof(Word));
    node->length = length, node->depth = depth, node->step = step;
    node->count = count, node->stride = stride, node->pattern = pattern;
    return WORD(node);
}

static void set_items(Node *node, u64 first, u64 count, const void *item) {
    u64 *items = node->items + first * node->stride;
    for (u64 each = 0; each < count; each++)
        memcpy(items + each * node->stride, item, node->stride * sizeof(Word));
    FOR_EACH_WORD(node, items, count, retain);
}

static u64 index_bits(u64 length) { return bit_length64(length > 1 ? length - 1 : 1); }

Word asl_filled(const void *element, u64 length, u64 stride, const char *pattern) {
    u64 bits = index_bits(length);
    u64 levels = (bits + MOST_BITS_PER_LEVEL - 1) / MOST_BITS_PER_LEVEL;
    u64 step = levels == 2 ? bits / 2 : (bits + levels - 1) / levels;
    Word below = 0;
    for (u64 depth = 0; depth < levels; depth++) {
        bool is_root = depth + 1 == levels;
        u64 count = is_root ? child(length + ((u64)1 << depth * step) - 1, depth, step) : 1u << step;
        Word node = asl_node(length, depth, step, count, stride, pattern);
        set_items(AS(Node, node), 0, count, depth ? &below : element);
        release(below);
        below = node;
    }
    return below;
}

void asl_find_page(Pages *pages, Word *array, u64 position, u64 bits, bool is_written) {
    u64 number = 0;
    for (u64 rest = position; bits;) {
        u64 depth = AS(Node, *array)->depth, step = AS(Node, *array)->step;
        bits -= index_bits(AS(Node, *array)->length);
        u64 index = rest >> bits, size = bits ? sizeof(Word) : 0;
        rest -= index << bits, number = (position >> step) + 1;
        array = is_written ? writable_element(array, index, depth, step, size)
                           : (Word *)element(*array, index, depth, step, size);
    }
    u64 place = number % PAGES;
    if (!pages->readable[place].number) pages->used[pages->count++] = place;
    pages->readable[place] = (Page){number, (char *)array};
    if (is_written) pages->writable[place] = pages->readable[place];
}

void asl_unshare(Word *word) {
    const Node *old = AS(Node, *word);
    Word copy = asl_node(old->length, old->depth, old->step, old->count, old->stride, old->pattern);
    memcpy(AS(Node, copy)->items, old->items, (size_t)old->count * old->stride * sizeof(Word));
    FOR_EACH_WORD(old, old->items, old->count, retain);
    release(*word);
    *word = copy;
}

/* The node with `element` from `start` up to `stop`. What needs no change stays shared. */
static Word with_run(Word word, u64 start, u64 stop, const void *element) {
    Node *node = AS(Node, word);
    u64 size = (u64)1 << node->depth * node->step;
    Word whole = 0, filled = 0;
    retain(word);
    for (u64 position = start / size; position * size < stop; position++) {
        const void *item = element;
        u64 low = start > position * size ? start - position * size : 0, high = stop - position * size;
        if (node->depth) {
            /* Children that were never written are one node, and stay so. */
            bool is_whole = !low && high >= size;
            if (!is_whole || node->items[position] != whole) {
                release(filled);
                filled = with_run(node->items[position], low, high < size ? high : size, element);
                whole = is_whole ? node->items[position] : 0;
            }
            item = &filled;
        }
        if (!memcmp(node->items + position * node->stride, item, node->stride * sizeof(Word))) continue;
        if (AS(Node, word) == node) asl_unshare(&word);
        Node *copy = AS(Node, word);
        FOR_EACH_WORD(copy, copy->items + position * copy->stride, 1, release);
        set_items(copy, position, 1, item);
    }
    release(filled);
    return word;
}

void asl_fill(Word *array, u64 first, u64 count, const void *element) {
    Word changed = with_run(*array, first, first + count, element);
    release(*array);
    *array = changed;
}

/* The same elements in another representation, which `stride` and `pattern` describe. */
Word asl_converted(Word array, Converter *convert, u64 stride, const char *pattern) {
    const Node *old = AS(Node, array);
    Word word = asl_node(old->length, old->depth, old->step, old->count, stride, pattern);
    u64 *items = AS(Node, word)->items;
    for (u64 each = 0; each < old->count; each++) {
        if (!old->depth)
            convert(old->items + each * old->stride, items + each * stride);
        else if (each && old->items[each] == old->items[each - 1])
            retain(items[each] = items[each - 1]);
        else
            items[each] = asl_converted(old->items[each], convert, stride, pattern);
    }
    return word;
}
