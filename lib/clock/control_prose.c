#include "lib/clock/control_prose.h"

#include "lib/clock/control_phrase.h"

enum {
    USUAL_MOVE_COUNT = 40,
    MAX_BARE_MINUTES = 180,
    MAX_BARE_HOURS = 3, /* as in the older notice "40/2" */
};

/* A number with what the words around it say of it. */
struct prose_amount {
    int64_t thousandths;
    int64_t unit_ms; /* 0 for none */
    int moves;
    bool short_unit;
    bool after_plus;
    bool is_rest; /* G/60 */
    bool is_bonus;
    bool per_move;
};

struct control_draft {
    struct prose_amount amounts[MAX_PHRASES];
    size_t count;
    struct prose_amount next; /* what has been said of the amount to come */
    bool in_minutes;          /* something shows that bare periods are minutes */
    struct control *control;
};

static struct prose_amount *last_amount(struct control_draft *d)
{
    return d->count ? &d->amounts[d->count - 1] : NULL;
}

static bool to_moves(int64_t thousandths, int *out)
{
    if (thousandths % 1000 || thousandths < 1000 || thousandths / 1000 > MAX_PERIOD_MOVES)
        return false;
    *out = (int)(thousandths / 1000);
    return true;
}

/* "…for 40 moves" counts the latest period, or else the one to come. */
static bool add_count(struct control_draft *d, int64_t thousandths)
{
    struct prose_amount *period = last_amount(d);

    while (period && period > d->amounts && (period->is_bonus || period->unit_ms == SECOND_MS))
        period--;
    return to_moves(thousandths, period && !period->moves ? &period->moves : &d->next.moves);
}

/* The second half of "40/120" or of "120'/40". */
static bool add_after_slash(struct control_draft *d, const struct phrase *phrase)
{
    struct prose_amount *last = last_amount(d);
    int64_t moves = last->thousandths;

    if (last->moves)
        return false;
    if (last->unit_ms)
        return (!phrase->unit_ms || (phrase->unit_ms == MINUTE_MS && phrase->short_unit)) &&
               to_moves(phrase->thousandths, &last->moves);
    last->thousandths = phrase->thousandths;
    last->unit_ms = phrase->unit_ms;
    return to_moves(moves, &last->moves);
}

/* The second half of "1 hour 30 minutes" or of "1h30". */
static bool add_smaller_unit(struct prose_amount *last, const struct phrase *phrase)
{
    int64_t unit_ms = phrase->unit_ms ? phrase->unit_ms : MINUTE_MS;

    if (last->unit_ms != (unit_ms == HOUR_MS ? DAY_MS : HOUR_MS) || unit_ms == SECOND_MS ||
        unit_ms == DAY_MS)
        return false;
    last->thousandths = last->thousandths * (last->unit_ms / unit_ms) + phrase->thousandths;
    last->unit_ms = unit_ms;
    return true;
}

static bool add_amount(struct control_draft *d, const struct phrase *phrases, size_t i,
                       size_t count)
{
    const struct phrase *phrase = &phrases[i];
    bool opens_fraction = i + 1 < count && phrases[i + 1].type == PHRASE_SLASH && !phrase->unit_ms;

    if (i >= 2 && phrases[i - 1].type == PHRASE_SLASH && phrases[i - 2].type == PHRASE_AMOUNT)
        return add_after_slash(d, phrase);
    if (i >= 1 && phrases[i - 1].type == PHRASE_AMOUNT && !opens_fraction &&
        !last_amount(d)->moves && add_smaller_unit(last_amount(d), phrase))
        return true;
    d->next.thousandths = phrase->thousandths;
    d->next.unit_ms = phrase->unit_ms;
    d->next.short_unit = phrase->short_unit;
    d->amounts[d->count++] = d->next;
    d->next = (struct prose_amount){0};
    return true;
}

/* The word stands after its amount in "30 seconds increment", and before it in "inc 30". */
static void name_bonus(struct control_draft *d, enum bonus bonus)
{
    struct prose_amount *last = last_amount(d);

    if (bonus > d->control->bonus)
        d->control->bonus = bonus;
    if (d->count > 1 && !last->moves && !last->is_rest &&
        (last->is_bonus || last->per_move || last->unit_ms == SECOND_MS))
        last->is_bonus = true;
    else if (last)
        d->next.is_bonus = true;
}

static bool start_bonus(struct control_draft *d, int64_t thousandths)
{
    int move;

    if (!to_moves(thousandths, &move))
        return false;
    d->control->bonus_from_move = move > 1 ? move : 0;
    return true;
}

/* "30 minutes after move 40" counts a period; "30 seconds after move 40" starts the increment. */
static bool add_move_mark(struct control_draft *d, const struct phrase *phrase)
{
    const struct prose_amount *last = last_amount(d);
    int64_t made = phrase->thousandths - (phrase->type == PHRASE_FROM_MOVE ? 1000 : 0);

    if (made == 0 || (last && (last->is_bonus || last->per_move || last->unit_ms <= SECOND_MS)))
        return start_bonus(d, made + 1000);
    /* Time that comes "at move 40" comes after it, as does time "from move 41". */
    if (phrase->thousandths % 5000 == 0)
        made = phrase->thousandths;
    for (size_t i = 0; i < d->count; i++) {
        struct prose_amount *amount = &d->amounts[i];

        if (!amount->moves && !amount->is_bonus && amount->unit_ms != SECOND_MS)
            return made == 0 || to_moves(made, &amount->moves);
        made -= amount->moves * 1000;
    }
    return false;
}

static bool add_phrase(struct control_draft *d, const struct phrase *phrases, size_t i,
                       size_t count)
{
    switch (phrases[i].type) {
    case PHRASE_AMOUNT:
        return add_amount(d, phrases, i, count);
    case PHRASE_MOVES:
        return add_count(d, phrases[i].thousandths);
    case PHRASE_MOVES_IN:
        return to_moves(phrases[i].thousandths, &d->next.moves);
    case PHRASE_FROM_MOVE:
    case PHRASE_AFTER_MOVE:
        return add_move_mark(d, &phrases[i]);
    case PHRASE_PER_MOVE:
        (d->count && !d->next.is_bonus ? last_amount(d) : &d->next)->per_move = true;
        break;
    case PHRASE_REST:
        d->next.is_rest = d->in_minutes = true;
        break;
    case PHRASE_INCREMENT:
        name_bonus(d, BONUS_INCREMENT);
        break;
    case PHRASE_DELAY:
        name_bonus(d, BONUS_DELAY);
        break;
    case PHRASE_BRONSTEIN:
        name_bonus(d, BONUS_BRONSTEIN);
        break;
    case PHRASE_CAP:
        d->control->capped = true;
        break;
    case PHRASE_HOURGLASS:
        d->control->kind = CONTROL_HOURGLASS;
        break;
    case PHRASE_BAR:
        d->in_minutes = d->next.after_plus = true;
        break;
    case PHRASE_PLUS:
        d->next.after_plus = true;
        break;
    case PHRASE_UNKNOWN:
        d->control->guess = GUESS_WORD;
        break;
    case PHRASE_SLASH:
    case PHRASE_FILLER:
        break;
    }
    return true;
}

/* Whether the amount `i`, from 1, is a bonus though no word says so. Later ones are settled. */
static bool looks_like_bonus(const struct control_draft *d, size_t i)
{
    const struct prose_amount *amount = &d->amounts[i];
    bool is_last = i + 1 == d->count;

    if (amount->moves || amount->is_rest)
        return false;
    if (amount->per_move || (is_last && d->next.is_bonus))
        return true;
    if (!is_last && d->amounts[i + 1].is_bonus)
        return false;
    if (amount->unit_ms == 0)
        return amount->after_plus;
    if (amount->unit_ms == SECOND_MS)
        return amount->thousandths <= 5 * MINUTE_MS;
    return is_last && !d->amounts[i - 1].moves &&
           (amount->unit_ms == DAY_MS || d->amounts[0].unit_ms == DAY_MS ||
            (amount->unit_ms == MINUTE_MS && amount->thousandths <= 2000));
}

/* The unit of a period that names none; 0 if nothing tells. */
static int64_t period_unit_ms(const struct control_draft *d, const struct prose_amount *amount)
{
    const struct prose_amount *first = &d->amounts[0];
    bool older_notice = first->moves ? first->thousandths <= MAX_BARE_HOURS * 1000
                                     : first->is_rest && d->count == 1;

    if (!d->in_minutes || (!amount->is_rest && amount->thousandths > MAX_BARE_MINUTES * 1000))
        return 0;
    if (amount->thousandths <= (amount->moves ? MAX_BARE_HOURS : 2) * 1000 &&
        (older_notice || first->moves))
        return HOUR_MS;
    return MINUTE_MS;
}

static bool add_period(const struct control_draft *d, const struct prose_amount *amount)
{
    struct control *control = d->control;
    int64_t unit_ms = amount->unit_ms ? amount->unit_ms : period_unit_ms(d, amount);

    if (control->period_count == MAX_PERIODS)
        return false;

    struct period *period = &control->periods[control->period_count++];

    control->unitless &= unit_ms == 0;
    period->moves = amount->moves;
    return time_scale(amount->thousandths, unit_ms ? unit_ms : SECOND_MS, &period->time_ms);
}

static bool add_bonus(struct control *control, const struct prose_amount *amount)
{
    struct period *period = &control->periods[control->period_count - 1];
    int64_t unit_ms = amount->unit_ms ? amount->unit_ms : SECOND_MS;

    if (unit_ms == DAY_MS && amount->short_unit && period->time_ms < DAY_MS) {
        control->bonus = BONUS_DELAY;
        unit_ms = SECOND_MS;
    } else if (!amount->unit_ms && period->time_ms >= DAY_MS && !control->unitless) {
        unit_ms = DAY_MS;
    }
    return period->bonus_ms == 0 && time_scale(amount->thousandths, unit_ms, &period->bonus_ms);
}

/* Every period but the last needs a count of moves. */
static bool settle_counts(struct control *control)
{
    struct period *periods = control->periods;

    for (int i = 0; i + 1 < control->period_count; i++) {
        if (periods[i].moves)
            continue;
        if (control->period_count != 2)
            return false;
        /* "90min + 30min/40 moves" has the count last; "90min + 30min" leaves it to custom. */
        if (periods[1].moves == 0 && !control->guess)
            control->guess = GUESS_MOVE_COUNT;
        periods[0].moves = periods[1].moves ? periods[1].moves : USUAL_MOVE_COUNT;
        periods[1].moves = 0;
    }
    return true;
}

static bool build(struct control_draft *d)
{
    struct control *control = d->control;
    size_t bonus_count = 0;
    int64_t bonus_ms = 0;

    for (size_t i = d->count - 1; i > 0; i--)
        d->amounts[i].is_bonus |= looks_like_bonus(d, i);
    for (size_t i = 0; i < d->count; i++)
        d->in_minutes |= d->amounts[i].unit_ms != 0 && d->amounts[i].unit_ms != DAY_MS;
    for (size_t i = 0; i < d->count; i++) {
        const struct prose_amount *amount = &d->amounts[i];

        if (!(amount->is_bonus ? add_bonus(control, amount) : add_period(d, amount)))
            return false;
        if (amount->is_bonus) {
            bonus_count++;
            bonus_ms = control->periods[control->period_count - 1].bonus_ms;
        }
    }
    /* A bonus that is named once holds throughout. */
    for (int i = 0; bonus_count == 1 && i < control->period_count; i++)
        control->periods[i].bonus_ms = bonus_ms;
    if (bonus_count == 0 && (d->next.is_bonus || d->next.after_plus) && !control->guess)
        control->guess = GUESS_BONUS;
    return settle_counts(control);
}

bool prose_read_control(struct slice text, struct control *out)
{
    struct phrase phrases[MAX_PHRASES];
    size_t count = phrases_read(text, phrases);
    struct control_draft d = {.control = out};

    *out = (struct control){.kind = CONTROL_PERIODS, .unitless = true};
    for (size_t i = 0; i < count; i++) {
        if (!add_phrase(&d, phrases, i, count))
            return false;
    }

    bool has_strange_words = out->guess == GUESS_WORD;

    if (d.count == 0 || d.next.moves || !build(&d))
        return false;
    /* Numbers alone are a control only in a shape that we know: "round 3" and "5 3" are none. */
    if (out->unitless && (has_strange_words || (!d.amounts[0].moves && !out->periods[0].bonus_ms &&
                                                (d.count == 1 || out->guess))))
        return false;
    if (!d.amounts[0].per_move && out->kind != CONTROL_HOURGLASS)
        return true;
    if (d.count > 1 || d.amounts[0].moves || 2 * control_base_ms(out) > MAX_DURATION_MS)
        return false;
    *out = (struct control){
        .kind = d.amounts[0].per_move ? CONTROL_PER_MOVE : CONTROL_HOURGLASS,
        .periods = {out->periods[0]},
        .period_count = 1,
        .guess = out->guess,
    };
    return true;
}

struct slice prose_find_strange_word(struct slice text)
{
    struct phrase phrases[MAX_PHRASES];
    size_t count = phrases_read(text, phrases);

    for (size_t i = 0; i < count; i++)
        if (phrases[i].type == PHRASE_UNKNOWN)
            return phrases[i].text;
    return (struct slice){0};
}
