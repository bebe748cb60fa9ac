/* Rating lists: FIDE's as lists of players, and any as what a few players are looked up in. */
#include "formats/sheet/rating_list.h"
#include "formats/sheet/rating_scan.h"
#include "lib/base/array.h"
#include "lib/event_edit/listed_details.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void add_sought_players(struct event *event, struct slice text)
{
    static const char *const known[][2] = {
        {"Uta Zeller", ""}, {"Adler, K.", "9900022"}, {"Müller, Jörg", ""}, {"Иванова Анна", ""}};
    /* The input ends in a name of its own. */
    struct slice end = slice_drop(text, text.len - MIN(text.len, (size_t)200));

    for (size_t i = 0; i <= ARRAY_LEN(known); i++) {
        struct player *player = event_add_player(event);

        if (!player)
            return;
        player->name = i < ARRAY_LEN(known) ? known[i][0] : event_text(event, end.data, end.len);
        player->id = i < ARRAY_LEN(known) ? known[i][1] : "";
    }
}

static void look_up(struct slice text, struct event *event, struct list_search *search)
{
    struct rating_list list;

    add_sought_players(event, text);
    for (size_t i = 0; i < event->player_count; i++)
        list_search_add(search, &event->players[i]);
    rating_scan_text(text, &(struct rating_scan_request){search, NULL, "fuzz", "rapid"}, &list);
    for (size_t i = 0; i < event->player_count && !list_search_failed(search); i++) {
        struct list_match match = list_match_decide(list_search_find(search, &event->players[i]));
        struct detail_changes changes;

        listed_details_take(event, &event->players[i], &match, RATING_RAPID, &changes);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sheet_target target = {"fuzz", NULL, event_new()};
    struct list_search *search = list_search_new();
    struct event *event = event_new();
    struct buffer text = {0};

    encoding_recode((struct slice){(const char *)data, size}, NULL, &text);
    if (rating_list_sniff(buffer_slice(&text)))
        rating_list_read_text(buffer_slice(&text), &target);
    if (search && event && text.len)
        look_up(buffer_slice(&text), event, search);
    buffer_free(&text);
    list_search_free(search);
    event_free(event);
    event_free(target.players);
    return 0;
}
