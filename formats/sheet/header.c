#include "formats/sheet/header.h"

#include <assert.h>

#include "lib/base/array.h"
#include "lib/players/name.h"

enum {
    MAX_HEADING_BYTES = 96
};

/* Case, accents, spaces and punctuation do not matter. Of two columns, the earlier word wins. */
static const char *const headings[ROLE_COUNT] = {
    [ROLE_WHITE] = "white|white player|white name|player white|белые|белый|белыми|игрок белыми|"
                   "weiß|weißer|spieler weiß|blancs|blanc|blancas|blanco",
    [ROLE_BLACK] = "black|black player|black name|player black|чёрные|чёрный|чёрными|"
                   "игрок чёрными|schwarz|schwarzer|spieler schwarz|noirs|noir|negras|negro",
    [ROLE_WHITE_NUMBER] = "white no|white number|white №|№ белых|weiß nr|no blancs|no blancas",
    [ROLE_BLACK_NUMBER] = "black no|black number|black №|№ чёрных|schwarz nr|no noirs|no negras",
    [ROLE_WHITE_ID] = "white fide id|white id",
    [ROLE_BLACK_ID] = "black fide id|black id",
    [ROLE_WHITE_DRAUGHTS_ID] = "white fmjd id",
    [ROLE_BLACK_DRAUGHTS_ID] = "black fmjd id",
    [ROLE_WHITE_RATING] = "white elo|white rating|рейтинг белых|elo weiß|elo blancs|elo blancas",
    [ROLE_BLACK_RATING] = "black elo|black rating|рейтинг чёрных|elo schwarz|elo noirs|elo negras",
    [ROLE_WHITE_TITLE] = "white title",
    [ROLE_BLACK_TITLE] = "black title",
    [ROLE_WHITE_FEDERATION] = "white federation|white fed|white country",
    [ROLE_BLACK_FEDERATION] = "black federation|black fed|black country",
    [ROLE_WHITE_TEAM] = "white team|white club|команда белых|mannschaft weiß|équipe blancs|"
                        "equipo blancas",
    [ROLE_BLACK_TEAM] = "black team|black club|команда чёрных|mannschaft schwarz|équipe noirs|"
                        "equipo negras",
    [ROLE_WHITE_POINTS] = "white points",
    [ROLE_BLACK_POINTS] = "black points",
    [ROLE_RESULT] = "result|results|res|результат|рез|ergebnis|resultat|erg|résultats|resultado|"
                    "score|outcome|счёт|итог",
    [ROLE_ROUND] = "round|round no|round number|rd|rnd|тур|№ тура|номер тура|раунд|runde|ronde|"
                   "ronda|tour",
    [ROLE_BOARD] = "board|board no|bo|bd|table|доска|стол|brett|tisch|échiquier|éch|tablero|mesa",
    [ROLE_EVENT] = "event|tournament|турнир|turnier|tournoi|torneo",
    [ROLE_SITE] = "site",
    [ROLE_DATE] = "event date|date|дата|datum|fecha",
    [ROLE_KIND] = "kind",
    [ROLE_RULES] = "rules",
    [ROLE_PLAYED] = "played",
    [ROLE_PLIES] = "plies",
    [ROLE_REASON] = "reason",
    [ROLE_VALID] = "valid",

    [ROLE_FULL_NAME] = "full name|player name|name of player|last name first name|surname name|фио|"
                       "фи|фамилия имя|фамилия и имя|фамилия имя отчество|фио участника|"
                       "name vorname|spielername|nom prénom|nom et prénom|nom complet|"
                       "nombre completo|apellidos nombre|apellidos y nombre|nombre y apellidos|"
                       "player|participant|игрок|участник|ученик|spieler|spielerin|teilnehmer|"
                       "joueur|joueuse|jugador|jugadora|participante",
    [ROLE_NAME] = "name|names|имя|nom|nombre",
    [ROLE_LAST_NAME] = "last name|surname|family name|фамилия|nachname|familienname|"
                       "nom de famille|apellidos|apellido",
    [ROLE_FIRST_NAME] = "first name|given name|forename|vorname|prénom",
    [ROLE_RATING] = "rating|fide rating|fide elo|elo fide|elo|elo rating|rtg|rtgi|рейтинг|"
                    "рейтинг фиде|рейт|эло|wertung|wertungszahl|elozahl|twz|dwz|classement|"
                    "classement elo|cote|standard rating|current rating|national rating|club "
                    "rating|rtgn|uscf|ecf|нац рейтинг|рейтинг фшр|рейтинг ршф|российский "
                    "рейтинг|clasificación|ranking|puntuación",
    [ROLE_ID] = "fide id|id fide|fide no|fide nr|fide number|fide code|код фиде|код fide|id фиде|"
                "code fide|código fide|fmjd id|id|id number|ид|код|identifiant",
    [ROLE_TITLE] = "title|fide title|звание|титул|titel|titre|título|tit",
    [ROLE_FEDERATION] = "federation|fed|country|nation|федерация|фед|страна|föderation|verband|"
                        "land|fédé|pays|federación|país",
    [ROLE_SEX] = "sex|gender|пол|geschlecht|sexe|genre|sexo|género",
    [ROLE_BORN] = "born|birth date|date of birth|birthday|dob|birth|birth year|year of birth|yob|"
                  "дата рождения|год рождения|др|гр|родился|geburtsdatum|geburtstag|geboren|geb|"
                  "geburtsjahr|jahrgang|date de naissance|naissance|né le|né|année de naissance|"
                  "fecha de nacimiento|nacimiento|nacido|año de nacimiento",
    [ROLE_CLUB] = "club|team|school|club/city|клуб|команда|школа|verein|klub|mannschaft|schule|"
                  "équipe|école|equipo|colegio|escuela",
    [ROLE_K_FACTOR] = "k|k factor",
};

/* Leaves out what follows a bracket, and takes other punctuation for spaces. */
static uint64_t heading_key(struct slice heading)
{
    char plain[MAX_HEADING_BYTES];
    size_t len = 0;

    if (heading.len == 0 || heading.len > sizeof(plain))
        return 0;
    for (; len < heading.len && (len == 0 || heading.data[len] != '('); len++) {
        char c = heading.data[len];

        plain[len] = (char)(c && strchr("_:*#/", c) ? ' ' : c);
    }
    return name_keys((struct slice){plain, len}).of[NAME_LETTERS];
}

void known_headings_init(struct known_headings *known, const char *section)
{
    known->count = 0;
    known->section_key = heading_key(slice_of(section));
    for (enum column_role role = 0; role < ROLE_COUNT; role++) {
        struct slice rest = slice_of(headings[role]), word;

        while (slice_split(&rest, '|', &word)) {
            assert(known->count < MAX_HEADING_WORDS);
            known->words[known->count].key = heading_key(word);
            known->words[known->count++].role = role;
        }
    }
}

static enum sheet_kind kind_of(const struct sheet_header *h)
{
    if ((header_has(h, ROLE_WHITE) || header_has(h, ROLE_WHITE_NUMBER)) &&
        (header_has(h, ROLE_BLACK) || header_has(h, ROLE_BLACK_NUMBER)))
        return SHEET_GAMES;
    if (header_has(h, ROLE_FULL_NAME) || header_has(h, ROLE_NAME) || header_has(h, ROLE_LAST_NAME))
        return SHEET_PLAYERS;
    return SHEET_UNKNOWN;
}

static bool mentions_rating(struct slice heading)
{
    static const char *const words[] = {"rating", "elo", "rtg", "рейтинг", "wertung", "dwz"};

    for (size_t i = 0; i < ARRAY_LEN(words); i++) {
        if (name_abbreviates(slice_of(words[i]), heading))
            return true;
    }
    return false;
}

struct sheet_header header_read(const struct known_headings *known, const struct sheet_row *row)
{
    struct sheet_header header = {.width = row->count};
    size_t chosen_words[ROLE_COUNT] = {0};

    for (enum column_role role = 0; role < ROLE_COUNT; role++)
        header.columns[role] = NO_COLUMN;
    for (size_t column = 0; column < row->count; column++) {
        uint64_t key = heading_key(sheet_row_get(row, column));
        size_t word = 0;

        if (key && key == known->section_key && !header_has(&header, ROLE_SECTION))
            header.columns[ROLE_SECTION] = column;
        while (key && word < known->count && known->words[word].key != key)
            word++;
        if (!key || word == known->count)
            continue;

        enum column_role role = known->words[word].role;
        header.known++;
        if (!header_has(&header, role) || word < chosen_words[role]) {
            header.columns[role] = column;
            chosen_words[role] = word;
        }
    }
    header.kind = kind_of(&header);
    for (size_t column = 0;
         header.kind == SHEET_PLAYERS && !header_has(&header, ROLE_RATING) && column < row->count;
         column++)
        header.has_unread_ratings |= mentions_rating(sheet_row_get(row, column));
    return header;
}

bool header_is_ours(const struct sheet_header *h)
{
    return header_has(h, ROLE_PLIES) || header_has(h, ROLE_VALID) ||
           (header_has(h, ROLE_WHITE_POINTS) &&
            (header_has(h, ROLE_KIND) || header_has(h, ROLE_REASON)));
}
