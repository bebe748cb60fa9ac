/*
 * libarbiter: referee chess and draughts from C. Link with `pkg-config --cflags --libs arbiter`.
 *
 * A call that can fail returns NULL or false, and fills in *error unless `error` is NULL.
 * Text is UTF-8. A string that a handle returns is its own, and lasts until the handle next
 * changes. Each _free takes NULL. A handle is for one thread at a time; different handles share
 * nothing. The library never prints and never exits.
 */
#ifndef ARBITER_H
#define ARBITER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* Such as "1.0.0". */
const char *arbiter_version(void);

struct arbiter_error {
    char code[32];     /* as in the tools' diagnostics: "illegal-move" */
    char message[480]; /* for people */
};

/* The players, by the colour that they have at the start. */
enum arbiter_colour {
    ARBITER_WHITE,
    ARBITER_BLACK,
};

/* Games */

struct arbiter_game;

/* `kind` is spelled as for --game: "chess", "russian". A NULL `fen` is the usual start. */
struct arbiter_game *arbiter_game_new(const char *kind, const char *fen,
                                      struct arbiter_error *error);

/* The first game of a PGN or PDN text. An unsound game is no failure. */
struct arbiter_game *arbiter_game_parse(const char *text, size_t size, struct arbiter_error *error);

void arbiter_game_free(struct arbiter_game *game);

/* The game as a record: as it came, but for what has been changed. */
const char *arbiter_game_text(const struct arbiter_game *game);

/* As for --game. Empty for a game that the library does not know. */
const char *arbiter_game_kind(const struct arbiter_game *game);

/* False if the main line has a bad move, the set-up is impossible or the kind is unknown. */
bool arbiter_game_is_sound(const struct arbiter_game *game, struct arbiter_error *fault);

/* The recorded result as tables spell it: "1-0", "0-1", "1/2-1/2", "*" and so on. */
const char *arbiter_game_result(const struct arbiter_game *game);

/* The legal half-moves of the main line. */
size_t arbiter_game_plies(const struct arbiter_game *game);

/* These four are NULL for what is not there, and last only until the next of them is called. */

const char *arbiter_game_tag(struct arbiter_game *game, const char *name);

/* The half-move `ply`, from 1, in the standard spelling. */
const char *arbiter_game_move(struct arbiter_game *game, size_t ply);

/* The position after `ply` half-moves. */
const char *arbiter_game_fen(struct arbiter_game *game, size_t ply);

/* The legal moves after the last one, with spaces between them. */
const char *arbiter_game_legal_moves(struct arbiter_game *game);

/* A NULL `value` removes the tag. Rules, TimeControl and Result steer the ruling. */
bool arbiter_game_set_tag(struct arbiter_game *game, const char *name, const char *value,
                          struct arbiter_error *error);

/*
 * Adds a move, in any spelling that a record may have; in card chess also "card NAME", "freeze
 * SQUARE" or "draw NAME". A refusal says which rule is broken, and changes nothing.
 */
bool arbiter_game_play(struct arbiter_game *game, const char *move, struct arbiter_error *error);

/* The strings are static, and are spelled as in the columns of `arbiter adjudicate`. */
struct arbiter_ruling {
    const char *result;
    const char *reason;
    const char *article;
    size_t end_ply;
    bool overruled; /* the record had another result */
};

/* Decides the result, on the board and on the record's clocks, and writes it into the game. */
bool arbiter_game_adjudicate(struct arbiter_game *game, struct arbiter_ruling *ruling,
                             struct arbiter_error *error);

/* Reading records */

struct arbiter_reader;

/* A file, a folder or an archive; "-" is standard input. A missing one fails at the first read. */
struct arbiter_reader *arbiter_reader_new(const char *path, struct arbiter_error *error);
void arbiter_reader_free(struct arbiter_reader *reader);

enum arbiter_read_status {
    ARBITER_READ_GAME, /* the caller frees *game */
    ARBITER_READ_END,
    ARBITER_READ_FAILED, /* the rest of one file is lost; the next call goes on with the next */
};

enum arbiter_read_status arbiter_reader_next(struct arbiter_reader *reader,
                                             struct arbiter_game **game,
                                             struct arbiter_error *error);

/* The file of the last game or failure, such as "rounds.zip/1.pgn". */
const char *arbiter_reader_file(const struct arbiter_reader *reader);

/* Clocks. They never read the time: the caller says how long each move took. */

struct arbiter_clock;

/* `control` is spelled as for --control: "90m+30s", "40/7200:3600", "2m/move". */
struct arbiter_clock *arbiter_clock_new(const char *control, struct arbiter_error *error);
void arbiter_clock_free(struct arbiter_clock *clock);

/* Completes a move. False if it or an earlier one was late: that flag stays down, at 0. */
bool arbiter_clock_press(struct arbiter_clock *clock, enum arbiter_colour player, int64_t spent_ms);

/* What the player's clock shows once a move has taken `spent_ms`; 0 asks between moves. */
int64_t arbiter_clock_left_ms(const struct arbiter_clock *clock, enum arbiter_colour player,
                              int64_t spent_ms);

/* Events. Rounds, boards and starting numbers count from 1. */

struct arbiter_event;

enum arbiter_system {
    ARBITER_DUTCH,
    ARBITER_ROUND_ROBIN,
    ARBITER_DOUBLE_ROUND_ROBIN,
    ARBITER_KNOCKOUT,
};

/* Scored as the usual rules of `kind` say. Only a Swiss needs `rounds`; the others take 0. */
struct arbiter_event *arbiter_event_new(const char *kind, enum arbiter_system system, int rounds,
                                        struct arbiter_error *error);

/* From the text of a tournament report file (TRF). */
struct arbiter_event *arbiter_event_parse(const char *text, size_t size,
                                          struct arbiter_error *error);

void arbiter_event_free(struct arbiter_event *event);

/* The event as a report file. It lasts until the next call. */
const char *arbiter_event_text(struct arbiter_event *event, struct arbiter_error *error);

/* Before round 1. Players are numbered as they are added, so add the strongest first. */
bool arbiter_event_add_player(struct arbiter_event *event, const char *name, int rating,
                              struct arbiter_error *error);

/* NULL if nobody has that starting number. */
const char *arbiter_event_player(const struct arbiter_event *event, int number);

/* Pairs the next round. */
bool arbiter_event_pair(struct arbiter_event *event, struct arbiter_error *error);

/* How many rounds are paired. */
int arbiter_event_rounds(const struct arbiter_event *event);

/* The starting numbers at a board; *black is 0 for a bye. False past the last board. */
bool arbiter_event_board(struct arbiter_event *event, int round, int board, int *white, int *black);

/* `result` is "1-0", "1/2-1/2", "+/-" and so on; "*" takes a result back. */
bool arbiter_event_set_result(struct arbiter_event *event, int round, int board, const char *result,
                              struct arbiter_error *error);

/* Standings. They are a copy, and outlive what they were made from. */

struct arbiter_standings;

/* `tiebreaks` is spelled as for --tiebreaks: "BH/C1,BH,SB". NULL is the event's own, or the usual.
 */
struct arbiter_standings *arbiter_rank_event(const struct arbiter_event *event,
                                             const char *tiebreaks, struct arbiter_error *error);

/* By the games' recorded results: adjudicate them first. */
struct arbiter_standings *arbiter_rank_games(struct arbiter_game *const *list, size_t count,
                                             const char *tiebreaks, struct arbiter_error *error);

void arbiter_standings_free(struct arbiter_standings *standings);

/* Later versions may add members at the end. */
struct arbiter_standing {
    int table; /* from 1: games under different point systems get a table each */
    int rank;  /* shared by those who are level on everything */
    int number;
    const char *name;
    double points;
    size_t tiebreak_count;
    const char *const *tiebreak_codes;
    const double *tiebreaks; /* NaN where one is not defined */
};

/* The rows from index 0, table by table and best first. NULL past the last. */
const struct arbiter_standing *arbiter_standings_row(const struct arbiter_standings *standings,
                                                     size_t index);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
