#include "lib/pairing/matching/graph.h"

#include <stdlib.h>

bool graph_init(struct graph *graph, int size)
{
    graph->size = size;
    graph->words = size / 64 + 1;
    graph->rows = calloc((size_t)size + 1, (size_t)graph->words * sizeof(*graph->rows));
    return graph->rows != NULL;
}

void graph_free(struct graph *graph)
{
    free(graph->rows);
    graph->rows = NULL;
}

uint64_t *graph_new_set(const struct graph *graph)
{
    return calloc((size_t)graph->words, sizeof(uint64_t));
}

void set_add_range(uint64_t *set, int first, int end)
{
    while (first < end) {
        if (first % 64 == 0 && end - first >= 64) {
            set[first / 64] = UINT64_MAX;
            first += 64;
        } else {
            set_add(set, first++);
        }
    }
}

void graph_disconnect_range(struct graph *graph, int v, int first, int end)
{
    for (int w = graph_next(graph, v, first); w != NO_VERTEX && w < end;
         w = graph_next(graph, v, w + 1))
        graph_disconnect(graph, v, w);
}
