#include "cmd/service/correct/correction_report.h"

#include "lib/base/bits.h"
#include "lib/players/name.h"

MESSAGE(MSG_CORRECTION_GAME, "game {number} ({white} – {black})");
MESSAGE(MSG_CORRECTION_IN_GAME, "{game}: {change}");
MESSAGE(MSG_CORRECTION_NO_GAMES, "the input has no games");
MESSAGE(MSG_CORRECTION_NO_MATCH, "no game has {choice}, so nothing is changed");
MESSAGE(MSG_CORRECTION_NEAREST_NAME, "; did you mean '{name}'?");
MESSAGE(
    MSG_CORRECTION_TWO_PLAYERS,
    "'{player}' fits both '{first}' and '{second}', so nothing is changed; give the whole name");
PLURAL_MESSAGE(MSG_CORRECTION_SEVERAL_GAMES,
               "this would change {count} game; choose one with --number, --round, --board or "
               "--player, or add --all: {games}",
               "this would change {count:,} games; choose one with --number, --round, --board or "
               "--player, or add --all: {games}");
MESSAGE(MSG_CORRECTION_MORE_GAMES, "…");
MESSAGE(MSG_CORRECTION_UNUSED_ALIAS, "no player is spelled '{spelling}'");
MESSAGE(MSG_CORRECTION_ONE_NAME, "{game}: both players now have the same name");
PLURAL_MESSAGE(MSG_CORRECTION_CHANGED, "{changed:,} of {count} game changed",
               "{changed:,} of {count:,} games changed");
MESSAGE(MSG_CORRECTION_FIRST_LISTED, "; the first {listed} are listed");
MESSAGE(MSG_CORRECTION_NOTHING_CHANGED, "nothing needed changing");

enum {
    MAX_LISTED_CHANGES = 100,
    MAX_NAMED_GAMES = 3,
};

/* In a note, the two names and a packed message follow it. */
struct game_note {
    bool is_chosen, is_refused, joins_players;
    unsigned colours[COLOUR_COUNT];
    size_t name_lengths[COLOUR_COUNT];
};

void correction_run(const struct correction *correction, const struct reading *reading,
                    size_t number, struct edits *edits, struct buffer *note)
{
    struct game_note game = {0};
    struct slice names[COLOUR_COUNT];
    struct message said;

    message_clear(&said);
    game.is_chosen = record_choice_fits(&correction->choice, reading->record, number, game.colours);
    game.is_refused = game.is_chosen && !correction_apply(correction, reading, edits, &said);
    game.joins_players = game.is_chosen && correction_joins_players(correction, reading->record);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        names[colour] = record_player_name(reading->record, colour);
        game.name_lengths[colour] = names[colour].len;
    }
    buffer_add(note, (struct slice){(const char *)&game, sizeof(game)});
    buffer_add(note, names[WHITE]);
    buffer_add(note, names[BLACK]);
    message_pack(&said, note);
}

/* A mistyped surname is near the part before the comma. */
static void offer_name(struct correction_report *r, size_t index, struct slice name)
{
    struct chosen_player *player = &r->players[index];
    struct slice rest = name, spellings[2] = {name};

    player->search.word = slice_of(r->correction->choice.players[index]);
    slice_split(&rest, ',', &spellings[1]);
    for (size_t i = 0; i < 2; i++) {
        size_t before = player->search.name ? player->search.distance : SIZE_MAX;

        buffer_clear(&r->scratch);
        buffer_add(&r->scratch, spellings[i]);
        nearest_offer(&player->search, buffer_string(&r->scratch));
        if (player->search.name && player->search.distance < before) {
            buffer_clear(&player->nearest);
            buffer_add(&player->nearest, name);
        }
    }
}

static void meet_player(struct chosen_player *player, struct slice name)
{
    if (player->name.len == 0)
        buffer_add(&player->name, name);

    struct name_keys first = name_keys(buffer_slice(&player->name)), next = name_keys(name);
    if (player->other_name.len == 0 && !names_alike(&first, &next))
        buffer_add(&player->other_name, name);
}

static void add_names(struct correction_report *r, const struct game_note *game,
                      const struct slice names[COLOUR_COUNT])
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        for (size_t i = 0; i < r->correction->choice.player_count && i < COLOUR_COUNT; i++) {
            if (game->is_chosen && game->colours[i] >> colour & 1)
                meet_player(&r->players[i], names[colour]);
            else if (!game->is_chosen && !r->chosen)
                offer_name(r, i, names[colour]);
        }
        if (game->is_chosen && r->correction->name_count)
            r->failed |= intern_add(&r->names, names[colour]) == INTERN_NONE;
    }
}

static void pack_finding(const struct place *place, const struct message *message,
                         struct buffer *out)
{
    buffer_add(out, (struct slice){(const char *)&place->line, sizeof(place->line)});
    buffer_add_string(out, place->file);
    buffer_add_char(out, '\0');
    message_pack(message, out);
}

static void report_packed(struct slice packed, enum severity severity, enum finding_code code,
                          const struct sink *sink)
{
    while (packed.len) {
        struct finding finding = {code, severity, {.column = 1}};

        memcpy(&finding.place.line, packed.data, sizeof(finding.place.line));
        finding.place.file = packed.data + sizeof(finding.place.line);
        packed = slice_drop(packed, sizeof(finding.place.line) + strlen(finding.place.file) + 1);
        message_unpack(&packed, &finding.message);
        sink_take(sink, &finding);
    }
}

static struct slice name_or_unknown(struct slice name)
{
    return name.len ? name : SLICE("?");
}

void correction_report_add(struct correction_report *r, struct slice *note, size_t number,
                           const struct place *place)
{
    struct game_note game;
    struct slice names[COLOUR_COUNT];
    struct message said, title;

    memcpy(&game, note->data, sizeof(game));
    *note = slice_drop(*note, sizeof(game));
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        names[colour] = name_or_unknown(slice_take(*note, game.name_lengths[colour]));
        *note = slice_drop(*note, game.name_lengths[colour]);
    }
    message_unpack(note, &said);
    r->games++;
    add_names(r, &game, names);
    if (!game.is_chosen)
        return;

    r->ranges_met |= record_choice_ranges_of(&r->correction->choice, number);
    message_set(&title, MSG_CORRECTION_GAME, number, names[WHITE], names[BLACK]);
    if (r->chosen <= MAX_NAMED_GAMES)
        message_append_item(&r->first_chosen, LIST_COMMAS, r->chosen, SIZE_MAX,
                            r->chosen < MAX_NAMED_GAMES ? MESSAGE_OF(&title)
                                                        : MESSAGE_OF(MSG_CORRECTION_MORE_GAMES));
    r->chosen++;
    if (message_is_empty(&said))
        return;
    message_set(&said, MSG_CORRECTION_IN_GAME, &title, &said);
    if (game.is_refused ? r->refusal.len == 0 : r->changed++ < MAX_LISTED_CHANGES)
        pack_finding(place, &said, game.is_refused ? &r->refusal : &r->changes);
    if (game.joins_players && r->joined++ < MAX_LISTED_CHANGES) {
        message_set(&said, MSG_CORRECTION_ONE_NAME, &title);
        pack_finding(place, &said, &r->warnings);
    }
}

static bool check_matches(const struct correction_report *r, struct finding *why)
{
    const struct record_choice *choice = &r->correction->choice;
    struct message described;

    if (r->chosen && (size_t)bits_count(r->ranges_met) == choice->range_count)
        return true;
    if (!record_choice_is_given(choice))
        return finding_set(why, FINDING_BAD_CHOICE, MSG_CORRECTION_NO_GAMES);
    record_choice_describe(choice, ~r->ranges_met, &described);
    finding_set(why, FINDING_BAD_CHOICE, MSG_CORRECTION_NO_MATCH, &described);
    for (size_t i = 0; i < choice->player_count && !r->chosen; i++)
        if (r->players[i].nearest.len && r->players[i].search.distance)
            finding_append(why, MSG_CORRECTION_NEAREST_NAME, &r->players[i].nearest);
    return false;
}

static bool check_count(const struct correction_report *r, struct finding *why)
{
    const struct correction *c = r->correction;

    for (size_t i = 0; i < c->choice.player_count; i++) {
        struct slice player = slice_trim(slice_of(c->choice.players[i]));
        int64_t id;

        /* An id is one player under any spelling. */
        if (r->players[i].other_name.len && !slice_to_int(player, 0, INT64_MAX, &id))
            return finding_set(why, FINDING_AMBIGUOUS_PLAYER, MSG_CORRECTION_TWO_PLAYERS, player,
                               &r->players[i].name, &r->players[i].other_name);
    }
    return r->chosen == 1 || c->allows_several || !correction_is_for_one_game(c) ||
           finding_set(why, FINDING_BAD_CHOICE, MSG_CORRECTION_SEVERAL_GAMES, r->chosen,
                       &r->first_chosen);
}

bool correction_report_check(struct correction_report *r, const struct sink *sink)
{
    struct finding why;

    for (size_t i = 0; i < COLOUR_COUNT; i++)
        r->failed |= r->players[i].name.failed || r->players[i].other_name.failed;
    if (r->failed || r->changes.failed || r->refusal.failed || r->warnings.failed)
        return sink_out_of_memory(sink);
    if (!check_matches(r, &why) || !check_count(r, &why))
        return sink_fail(sink, NULL, &why);
    report_packed(buffer_slice(&r->refusal), SEVERITY_FATAL, FINDING_REFUSED_CHANGE, sink);
    return r->refusal.len == 0;
}

/* The name itself counts, since an earlier run may have put it in the spelling's place. */
static bool is_alias_used(const struct correction_report *r, const struct name_change *alias)
{
    struct name_keys spelling = name_keys(slice_of(alias->spelling));
    const char *name = alias_table_find(r->correction->aliases, slice_of(alias->spelling));

    for (size_t i = 0; i < r->names.count; i++) {
        struct name_keys met = name_keys(r->names.items[i]);

        if (names_alike(&spelling, &met))
            return true;
    }
    return intern_find(&r->names, slice_of(name)) != INTERN_NONE;
}

void correction_report_tell(const struct correction_report *r, const struct sink *sink)
{
    const struct correction *c = r->correction;
    struct message summary;

    report_packed(buffer_slice(&r->changes), SEVERITY_NOTE, FINDING_CORRECTED, sink);
    report_packed(buffer_slice(&r->warnings), SEVERITY_WARNING, FINDING_AMBIGUOUS_PLAYER, sink);
    for (size_t i = 0; i < c->name_count; i++)
        if (!c->names[i].is_from_file && !is_alias_used(r, &c->names[i]))
            sink_report(sink, SEVERITY_WARNING, FINDING_UNKNOWN_PLAYER, (struct place){0},
                        MSG_CORRECTION_UNUSED_ALIAS, c->names[i].spelling);
    if (r->changed)
        message_set(&summary, MSG_CORRECTION_CHANGED, r->changed, r->games);
    else
        message_set(&summary, MSG_CORRECTION_NOTHING_CHANGED);
    if (r->changed > MAX_LISTED_CHANGES)
        message_append(&summary, MSG_CORRECTION_FIRST_LISTED, MAX_LISTED_CHANGES);
    sink_report(sink, SEVERITY_NOTE, FINDING_CORRECTED, (struct place){0}, &summary);
}

void correction_report_free(struct correction_report *r)
{
    for (size_t i = 0; i < COLOUR_COUNT; i++) {
        buffer_free(&r->players[i].name);
        buffer_free(&r->players[i].other_name);
        buffer_free(&r->players[i].nearest);
    }
    intern_free(&r->names);
    buffer_free(&r->changes);
    buffer_free(&r->refusal);
    buffer_free(&r->warnings);
    buffer_free(&r->scratch);
}
