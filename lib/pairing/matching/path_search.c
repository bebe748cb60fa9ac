#include "lib/pairing/matching/path_search.h"

#include <stdlib.h>
#include <string.h>

struct path_search {
    const struct graph *graph;
    const int *mate;
    int *parent; /* the way back to the root, for a vertex entered by an edge that is not matched */
    int *base;   /* union-find over the blossoms, whose representatives are their bases */
    int *queue;
    int *visit; /* marks the bases on the way up, in finding a common ancestor */
    int queued, visits;
    uint64_t *outer, *unseen;

    /* Vertices known to share a blossom with `anchor`, whose edges can be skipped in bulk. */
    uint64_t *together;
    int anchor;
};

struct path_search *path_search_new(const struct graph *graph)
{
    struct path_search *s = calloc(1, sizeof(*s));
    size_t size = (size_t)graph->size + 1;

    if (!s)
        return NULL;
    s->graph = graph;
    s->parent = calloc(size, sizeof(int));
    s->base = calloc(size, sizeof(int));
    s->queue = calloc(size, sizeof(int));
    s->visit = calloc(size, sizeof(int));
    s->outer = graph_new_set(graph);
    s->unseen = graph_new_set(graph);
    s->together = graph_new_set(graph);
    if (s->parent && s->base && s->queue && s->visit && s->outer && s->unseen && s->together)
        return s;
    path_search_free(s);
    return NULL;
}

void path_search_free(struct path_search *search)
{
    if (!search)
        return;
    free(search->parent);
    free(search->base);
    free(search->queue);
    free(search->visit);
    free(search->outer);
    free(search->unseen);
    free(search->together);
    free(search);
}

static void clear(const struct path_search *s, uint64_t *set)
{
    memset(set, 0, (size_t)s->graph->words * sizeof(*set));
}

static int base_of(struct path_search *s, int v)
{
    while (s->base[v] != v)
        v = s->base[v] = s->base[s->base[v]];
    return v;
}

static void see(struct path_search *s, int v)
{
    set_remove(s->unseen, v);
    s->base[v] = v;
    s->visit[v] = 0;
}

static void make_outer(struct path_search *s, int v)
{
    set_add(s->outer, v);
    s->queue[s->queued++] = v;
}

static int common_base(struct path_search *s, int a, int b)
{
    s->visits++;
    for (;;) {
        if (a != NO_VERTEX) {
            a = base_of(s, a);
            if (s->visit[a] == s->visits)
                return a;
            s->visit[a] = s->visits;
            a = s->mate[a] == NO_VERTEX ? NO_VERTEX : s->parent[s->mate[a]];
        }

        int other = a;
        a = b;
        b = other;
    }
}

/* Leads the side of a new blossom that holds `v` back through the edge to `w`. */
static void turn_side(struct path_search *s, int v, int w, int base)
{
    while (base_of(s, v) != base) {
        s->parent[v] = w;
        w = s->mate[v];
        if (!set_has(s->outer, w))
            make_outer(s, w);
        if (s->base[v] == v)
            s->base[v] = base;
        if (s->base[w] == w)
            s->base[w] = base;
        v = s->parent[w];
    }
}

static void close_blossoms(struct path_search *s, int v)
{
    const uint64_t *row = graph_row(s->graph, v);

    for (int word = 0; word < s->graph->words; word++) {
        uint64_t bits = row[word] & s->outer[word];

        if (bits && base_of(s, v) == base_of(s, s->anchor))
            bits &= ~s->together[word];
        while (bits) {
            int w = word * 64 + bits_pop(&bits);

            if (base_of(s, v) != base_of(s, w)) {
                int base = common_base(s, v, w);

                turn_side(s, v, w, base);
                turn_side(s, w, v, base);
            }
            if (base_of(s, w) != base_of(s, s->anchor)) {
                s->anchor = w;
                clear(s, s->together);
            }
            set_add(s->together, w);
            bits &= ~s->together[word];
        }
    }
}

/* Returns a single vertex next to `v`, or NO_VERTEX after adding all its neighbours to the tree. */
static int grow(struct path_search *s, int v)
{
    const uint64_t *row = graph_row(s->graph, v);

    for (int word = 0; word < s->graph->words; word++) {
        uint64_t bits;

        while ((bits = row[word] & s->unseen[word])) {
            int w = word * 64 + bits_first(bits);

            see(s, w);
            s->parent[w] = v;
            if (s->mate[w] == NO_VERTEX)
                return w;
            see(s, s->mate[w]);
            make_outer(s, s->mate[w]);
        }
    }
    return NO_VERTEX;
}

/* Returns the far end of an augmenting path, or NO_VERTEX. */
static int explore(struct path_search *s, const int *mate, int root, int avoided, int wanted)
{
    s->mate = mate;
    s->queued = s->visits = 0;
    s->anchor = root;
    clear(s, s->outer);
    clear(s, s->together);
    set_add_range(s->unseen, 0, s->graph->size);
    if (avoided != NO_VERTEX)
        set_remove(s->unseen, avoided);
    see(s, root);
    make_outer(s, root);
    for (int next = 0; next < s->queued; next++) {
        if (wanted != NO_VERTEX && set_has(s->outer, wanted))
            break;

        int single = grow(s, s->queue[next]);
        if (single != NO_VERTEX)
            return single;
        close_blossoms(s, s->queue[next]);
    }
    return NO_VERTEX;
}

/* Matches `v` to its parent, and so on up to the root. */
static void flip(const struct path_search *s, int *mate, int v)
{
    while (v != NO_VERTEX) {
        int parent = s->parent[v], next = mate[parent];

        mate[v] = parent;
        mate[parent] = v;
        v = next;
    }
}

static void match_greedily(struct path_search *s, int *mate)
{
    const struct graph *graph = s->graph;

    set_add_range(s->unseen, 0, graph->size);
    for (int v = 0; v < graph->size; v++)
        mate[v] = NO_VERTEX;
    for (int v = 0; v < graph->size; v++) {
        for (int word = v / 64; word < graph->words && mate[v] == NO_VERTEX; word++) {
            uint64_t bits = graph_row(graph, v)[word] & s->unseen[word];

            if (bits) {
                mate[v] = word * 64 + bits_first(bits);
                mate[mate[v]] = v;
                set_remove(s->unseen, v);
                set_remove(s->unseen, mate[v]);
            }
        }
    }
}

int path_search_largest(struct path_search *search, int *mate)
{
    int singles = 0;

    match_greedily(search, mate);
    for (int v = 0; v < search->graph->size; v++) {
        if (mate[v] != NO_VERTEX)
            continue;
        flip(search, mate, explore(search, mate, v, NO_VERTEX, NO_VERTEX));
        singles += mate[v] == NO_VERTEX;
    }
    return singles;
}

void path_search_from(struct path_search *search, const int *mate, int root, int avoided,
                      int wanted)
{
    explore(search, mate, root, avoided, wanted);
}

const uint64_t *path_search_found(const struct path_search *search)
{
    return search->outer;
}

void path_search_release(const struct path_search *search, int *mate, int v)
{
    int left = mate[v];

    mate[v] = NO_VERTEX;
    flip(search, mate, left);
}
