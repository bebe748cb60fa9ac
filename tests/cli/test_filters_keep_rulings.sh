# shellcheck shell=bash
# No filter changes the kind or the ruling of a game that it passes on.

FAULTS=$ROOT/tests/data/faults

# mixed_games SEED: 300 games of three kinds in two events, with many a time and tag that bears on
# the ruling. Each has a White of its own. Some have no moves, and some an illegal one.
mixed_games() {
    awk -v state="$1" '
        function below(n) { state = (state * 16807) % 2147483647; return state % n }
        function one_of(list, items) { return items[1 + below(split(list, items, "|"))] }
        function tag(name, value) { if (value != "") printf "[%s \"%s\"]\n", name, value }
        function time_of(style, seconds) {
            at += seconds
            if (style == "emt") return " {[%emt " seconds "]}"
            if (style == "clk") return " {[%clk " 150 - at "]}"
            if (style == "engine") return " {+0.10/9 " seconds ".0s}"
            if (style == "stamp") return sprintf(" {[%%timestamp 2026-03-01T00:%02d:%02dZ]}", at / 60, at % 60)
            return ""
        }
        BEGIN {
            for (game = 1; game <= 300; game++) {
                count = split(one_of("e4 e5 Nf3 Nc6|c3-d4 f6-g5 b2-c3 g7-f6|11-15 23-19 8-11 22-17|||e4 e5 Ke3"), moves, " ")
                result = one_of("1-0|0-1|1/2-1/2|*")
                style = one_of("emt|clk|engine|stamp|none")
                tag("Event", one_of("Cup|Cup|Cup|Open"))
                tag("White", game)
                tag("Black", one_of("Kept|Dropped"))
                tag("Result", result)
                tag("TimeControl", one_of("|150|600|90+30|2m/move"))
                tag("BlackTimeControl", one_of("||||30"))
                tag("Termination", one_of("||||time forfeit|abandoned"))
                tag("FlagFall", one_of("||||||white 3"))
                tag("WhiteLeave", one_of("|||2026-03-01T00:00Z/2026-03-01T00:02Z"))
                tag("UTCDate", "2026.03.01")
                tag("UTCTime", one_of("|00:00:00"))
                printf "\n"
                at = 0
                for (i = 1; i <= count; i++)
                    printf "%s%s%s ", i % 2 ? (i + 1) / 2 ". " : "", moves[i], time_of(style, below(140))
                printf "%s\n\n", result
            }
        }' | sed "s/^\[White \"/&$1-/"
}

rulings() {
    arbiter adjudicate --lenient --to tsv --fields white,kind,result,reason,end_ply,played "$@" \
        2>/dev/null | tail -n +2 | sort
}

# keeps_rulings FILE...: they have some games, and each is ruled as in ./before. A record that
# was only presumed to be chess may come to stand before an English game of its event, and take that.
keeps_rulings() {
    rulings "$@" >after
    [ -s after ] || fail "no games in $*"
    same "$(comm -13 before after | awk -F '\t' '
        NR == FNR { if ($2 == "chess" && $5 == 0) presumed[$1]; next }
        !($1 in presumed && $2 == "english")' before -)" ''
}

test_every_filter_keeps_every_kind_and_ruling() {
    local filter
    mixed_games 11 >a.pgn
    mixed_games 12 >b.pgn
    rulings a.pgn b.pgn >before
    has before timeout
    has before $'english\t0-1\tresignation\t0'
    for filter in validate 'validate --drop' 'validate --rejects rejects.pgn' clock adjudicate \
        'select --player Kept' 'select --tag Event=Cup' 'select --max-plies 0' 'select --unique' \
        convert 'convert --strip tags' 'convert --strip comments' 'convert --strip clocks' \
        'convert --strip prose' 'convert --strip all'; do
        echo "$filter"
        # shellcheck disable=SC2086
        arbiter $filter --lenient a.pgn b.pgn >passed.pgn 2>/dev/null
        keeps_rulings passed.pgn
        arbiter adjudicate --lenient a.pgn b.pgn 2>/dev/null >ruled.pgn
        # shellcheck disable=SC2086
        arbiter $filter --lenient ruled.pgn >passed.pgn 2>/dev/null
        keeps_rulings passed.pgn
    done
    keeps_rulings rejects.pgn
    arbiter convert --lenient --split Black a.pgn b.pgn -o parts 2>/dev/null
    keeps_rulings parts
}

test_kinds_are_kept_across_blocks_and_threads() {
    local seed
    for seed in {21..32}; do mixed_games "$seed"; done >a.pgn
    rulings a.pgn >before
    arbiter select --lenient --player Kept -j 4 a.pgn >passed.pgn 2>/dev/null
    keeps_rulings passed.pgn
    arbiter select --lenient --player Kept -j 1 a.pgn 2>/dev/null | holds passed.pgn
    arbiter validate --lenient a.pgn >checked.pgn 2>/dev/null
    arbiter validate --lenient checked.pgn 2>/dev/null | holds checked.pgn
}

test_the_tags_that_a_ruling_rests_on_stay() {
    arbiter convert "$FAULTS/strip-tags.pdn" --strip tags |
        run 0 arbiter adjudicate --to tsv --fields result,reason
    same "$(rows out)" '1-0|resignation'
    run 0 arbiter convert "$FAULTS/strip-tags.pdn" --strip all
    lacks out TimeControl
    run 0 arbiter convert "$FAULTS/strip-tags.pdn" --strip all --control 10m
    has out '[TimeControl "10m"]'
}

test_a_game_takes_along_the_kind_that_it_had_from_its_neighbour() {
    arbiter select --player Corvin "$FAULTS/select-kind.pdn" |
        run 0 arbiter standings --to tsv --fields name,points
    same "$(rows out)" $'Dunmore|2\nCorvin|0'
    run 0 arbiter select --tag Event=Cup "$FAULTS/select-kind.pdn"
    holds out <"$FAULTS/select-kind.pdn"
    arbiter convert --control 10m "$FAULTS/select-kind.pdn" |
        run 0 arbiter validate --to tsv --fields kind
    same "$(rows out)" $'english\nenglish'
}

test_a_forfeit_that_opens_a_later_english_event_is_english() {
    awk 'BEGIN {
        for (event = 1; event <= 9000; event++)
            printf "[Event \"%d\"]\n\n1-0\n\n[Event \"%d\"]\n\n0-1\n\n" \
                "[Event \"%d\"]\n\n1. 11-15 23-19 *\n\n", event, event, event
    }' >events.pdn
    run 0 arbiter adjudicate events.pdn --to tsv --fields kind,result
    same "$(rows out | sort | uniq -c | xargs)" '9000 english|* 9000 english|0-1 9000 english|1-0'
    arbiter select --tag 'Event=^7$' --result 0-1 events.pdn |
        run 0 arbiter adjudicate --to tsv --fields kind,result
    same "$(rows out)" 'english|0-1'
}

test_a_game_takes_no_kind_from_the_file_before() {
    printf '[Event "Cup"]\n[Result "1-0"]\n\n1-0\n' >chess.pgn
    arbiter validate "$FAULTS/select-kind.pdn" chess.pgn |
        run 0 arbiter validate --to tsv --fields kind,result
    same "$(rows out | tail -n 1)" 'chess|1-0'
}

test_a_flag_fall_goes_with_the_terms_that_gave_it() {
    local terms
    printf '[GameType "25"]\n\n1. c3-d4 {[%%emt 200]} f6-g5 {[%%emt 1]} 1-0\n' |
        arbiter clock >flagged.pdn
    has flagged.pdn FlagFall
    for terms in '--rules fmjd' '--control 10m' '--game brazilian' '--set control=1h'; do
        # shellcheck disable=SC2086
        run 0 arbiter validate $terms flagged.pdn -o changed.pdn
        has err 'FlagFall tag is withdrawn'
        run 0 arbiter adjudicate --to tsv --fields result,reason changed.pdn
        same "$(rows out)" '1-0|resignation'
    done
    run 0 arbiter validate --set points=3,1,0 flagged.pdn
    has out FlagFall
    empty err
}

test_new_terms_rule_alike_before_and_after_the_clock() {
    local terms filter
    mixed_games 13 | grep -v 'FlagFall\|time forfeit' |
        arbiter select --lenient --min-plies 1 >a.pgn 2>/dev/null
    arbiter clock --lenient a.pgn >flagged.pgn 2>/dev/null
    has flagged.pgn FlagFall
    for terms in '--rules fmjd' '--rules chessandmail' '--control 1h' '--control 100' \
        '--set control=90s/move'; do
        # shellcheck disable=SC2086
        rulings $terms a.pgn >before
        for filter in validate select convert 'convert --strip all' clock; do
            echo "$filter $terms"
            # shellcheck disable=SC2086
            arbiter $filter $terms --lenient flagged.pgn >passed.pgn 2>/dev/null
            keeps_rulings passed.pgn
        done
    done
}

test_a_flag_fall_of_a_running_clock_goes_with_its_deadline() {
    printf '[GameType "25"]\n\n1. c3-d4 {[%%timestamp 2026-03-01T10:00Z]} *\n' |
        arbiter clock --now 2026-03-01T10:05Z >flagged.pdn
    run 0 arbiter validate --control 1m flagged.pdn
    has out FlagFall
    run 0 arbiter validate --control 1h flagged.pdn
    lacks out FlagFall
    run 0 arbiter validate --rules fmjd flagged.pdn
    lacks out FlagFall
}

test_games_are_found_after_any_number_of_blank_lines() {
    head -c 3000000 /dev/zero | tr '\0' '\n' >blank.pgn
    cat blank.pgn "$FAULTS/select-kind.pdn" >late.pdn
    run 0 arbiter validate --to tsv --fields kind,line late.pdn
    same "$(rows out | head -n 1)" 'english|3000001'
    run 0 arbiter validate late.pdn
    cmp out late.pdn
    run 0 arbiter validate blank.pgn
    has err 'the file is empty'
}
