#include "cmd/service/select/fingerprint.h"

#include "cmd/service/record/record_key.h"
#include "lib/base/array.h"
#include "lib/players/name.h"

static struct slice known(struct slice value)
{
    value = name_trim(value);
    return name_is_unknown(value) ? (struct slice){0} : value;
}

static uint32_t tag_hash(struct slice value)
{
    return known(value).len ? (uint32_t)slice_hash(known(value)) | 1 : 0;
}

static void read_facts(const struct reading *reading, struct game_facts *facts)
{
    static const char *const hashed_tags[] = {"EndTime", "GameEndTime", "Board"};
    const struct record *record = reading->record;
    struct slice date = record_tag(record, "Date"), round = record_tag(record, "Round");
    uint32_t *next = facts->tag_hashes;

    facts->outcome = reading->recorded;
    facts->plies = (uint32_t)reading->line.count;
    facts->round = round_label_parse(round);
    for (size_t i = 0; i < ARRAY_LEN(hashed_tags); i++)
        *next++ = tag_hash(record_tag(record, hashed_tags[i]));
    *next++ = date_parse_exact(date, &facts->date) ? 0 : tag_hash(date);
    *next = facts->round.number ? 0 : tag_hash(round);
}

static uint64_t hash_pairing(const struct fingerprint *fingerprint)
{
    uint64_t hash = (uint64_t)fingerprint->facts.round.number;

    for (int i = FINGERPRINT_WHITE; i <= FINGERPRINT_BLACK && hash; i++)
        hash = fingerprint->names[i].len
                   ? random_mix(hash) + name_keys(fingerprint->names[i]).of[NAME_WORDS]
                   : 0;
    return hash;
}

void fingerprint_write(const struct reading *reading, struct buffer *out)
{
    static const char *const name_tags[FINGERPRINT_NAME_COUNT] = {"White", "Black", "Event",
                                                                  "Site"};
    struct fingerprint fingerprint = {.facts.kind = reading->game};

    record_hash_moves(reading, out, fingerprint.moves);
    fingerprint.moves[0] += reading->game ? slice_hash(slice_of(reading->game->name)) : 0;
    read_facts(reading, &fingerprint.facts);
    for (size_t i = 0; i < FINGERPRINT_NAME_COUNT; i++)
        fingerprint.names[i] = known(record_tag(reading->record, name_tags[i]));
    fingerprint.facts.pairing = hash_pairing(&fingerprint);
    fingerprint.facts.event = event_name_hash(fingerprint.names[FINGERPRINT_EVENT]);
    buffer_add(out, (struct slice){(const char *)&fingerprint, sizeof(fingerprint)});
    for (size_t i = 0; i < FINGERPRINT_NAME_COUNT; i++)
        buffer_add(out, fingerprint.names[i]);
    record_key_write(reading, out);
}

struct fingerprint fingerprint_read(struct slice bytes)
{
    struct fingerprint fingerprint;

    memcpy(&fingerprint, bytes.data, sizeof(fingerprint));
    bytes = slice_drop(bytes, sizeof(fingerprint));
    for (size_t i = 0; i < FINGERPRINT_NAME_COUNT; i++) {
        fingerprint.names[i] = slice_take(bytes, fingerprint.names[i].len);
        bytes = slice_drop(bytes, fingerprint.names[i].len);
    }
    fingerprint.key = bytes;
    return fingerprint;
}
