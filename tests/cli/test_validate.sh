# shellcheck shell=bash
# `arbiter validate` from the command line: its options, its output and its exit statuses.

GOOD='[White "Orlen"]
[Black "Quist"]
[Result "1-0"]

1. e4 {fine} e5 (1... c5) 1-0

'
BAD='[White "Иванова"]
[Black "Petrov"]
[Result "0-1"]

1. d4 Nf6 2. c4 d5
3. Nc3 {é} Nd7 0-1

'

# Each file of tests/cli/cases was made after a fault that another program had.
test_the_cases_give_their_expected_rows() {
    cp "$ROOT"/tests/cli/cases/*.p[gd]n .
    run 1 arbiter validate ./*.p[gd]n --to tsv --fields file,game,valid,plies,final_fen
    sed 's|^\./||' out | sort | holds_sorted "$ROOT/tests/cli/cases/expected.tsv"
}

holds_sorted() {
    diff - <(sort "$1") >&2 || fail "the rows differ from $1"
}

test_an_unsound_game_is_named_marked_and_passed_on() {
    printf %s "$GOOD$BAD$GOOD" >games.pgn
    run 1 arbiter validate games.pgn
    holds err <<'END'
games.pgn:12:12: error: game 2 (Иванова – Petrov), 3...Nd7: two knights can go to d7: Nbd7 or Nfd7; nothing in the rest of the game decides which [ambiguous-move]
END
    printf %s "$GOOD${BAD/\"0-1\"]/\"0-1\"]$'\n'[Unsound \"ambiguous-move\"]}$GOOD" | holds out
    mv out marked.pgn
    run 1 arbiter validate marked.pgn
    holds out <marked.pgn
    run 0 arbiter validate --lenient -q games.pgn
    empty out
}

test_later_tools_report_only_what_is_not_marked() {
    printf %s "$BAD" >games.pgn
    run 1 arbiter clock games.pgn
    has err ambiguous-move
    arbiter validate games.pgn >marked.pgn 2>/dev/null || true
    run 0 arbiter clock marked.pgn
    empty err
}

test_a_mended_game_loses_its_mark() {
    printf %s "$BAD" | { arbiter validate 2>/dev/null || true; } | sed s/Nd7/Nbd7/ >mended.pgn
    run 0 arbiter validate mended.pgn
    printf %s "${BAD/Nd7/Nbd7}" | holds out
}

test_the_table_has_a_row_for_every_game() {
    printf %s "$GOOD${BAD}[Variant \"Atomic\"] 1. e4 *" >games.pgn
    run 1 arbiter validate games.pgn --to tsv
    same "$(head -n 1 out | tr '\t' ' ')" \
        'file game line kind round white black result played plies valid code message final_fen'
    run 1 arbiter validate games.pgn --to tsv --fields line,kind,White,result,plies,valid,code
    same "$(rows out)" '1|chess|Orlen|1-0|2|1|
7|chess|Иванова|0-1|5|0|ambiguous-move
14|||*|0|0|unsupported-game'
}

test_the_report_ends_in_a_summary() {
    printf %s "$GOOD${BAD}1. c3-d4 oops *" >games.pgn
    run 1 arbiter validate games.pgn --to text
    has out 'ambiguous-move at 3...Nd7'
    same "$(tail -n 1 out)" '3 games: 2 sound, 1 unsound; 1 has a warning (rules: fide, shashki)'
}

test_strict_makes_spelling_and_warnings_errors() {
    echo '1. e4+ (1. e5) *' >game.pgn
    run 0 arbiter validate game.pgn
    holds err <<'END'
game.pgn:1:12: warning: game 1: in a variation, 1.e5: the pawn on e2 cannot reach e5 [bad-variation]
END
    run 1 arbiter validate --strict game.pgn
    has err '1:4: error: game 1, 1.e4+: the standard spelling is e4 [move-spelling]'
    has err 'error: game 1: in a variation'
    has err 'missing tags: Event, Site, Date, Round, White, Black, Result [missing-tag]'
    holds out <game.pgn
}

test_many_warnings_are_summed_up() {
    for _ in $(seq 25); do echo '[Date "soon"] 1. e4 *'; done >games.pgn
    run 0 arbiter validate -q games.pgn
    same "$(wc -l <err)" 11
    has err '15 more warnings of this kind are not shown [bad-date]'
}

test_drop_and_rejects_lose_nothing_for_good() {
    printf %s "$GOOD$BAD$GOOD" >games.pgn
    cp games.pgn before.pgn
    run 1 arbiter validate --drop games.pgn
    printf %s "$GOOD$GOOD" | holds out
    run 2 arbiter validate --drop games.pgn -o ./games.pgn
    has err --rejects
    run 2 arbiter validate --drop . -o games.pgn
    run 2 arbiter validate games.pgn --rejects games.pgn
    run 2 arbiter validate games.pgn --rejects both.pgn -o both.pgn
    run 2 arbiter validate games.pgn --rejects no/such/folder.pgn -o games.pgn
    holds games.pgn <before.pgn
    run 1 arbiter validate games.pgn --rejects bad.pgn -o games.pgn
    printf %s "$GOOD$GOOD" | holds games.pgn
    has bad.pgn '3. Nc3 {é} Nd7 0-1'
    lacks bad.pgn Orlen
}

test_options_hold_down_the_pipe() {
    echo '[Variant "Czech"] 1. c3-d4 *' >game.pdn
    arbiter validate --game brazilian --set points=3,1,0 game.pdn >once.pdn
    has once.pdn '[RecordedVariant "Czech"]'
    run 0 arbiter validate once.pdn --to tsv --fields kind,Rules
    same "$(rows out)" 'brazilian|fmjd points=3,1,0'
    run 0 arbiter validate --game brazilian --set points=3,1,0 once.pdn
    holds out <once.pdn
}

test_rules_for_another_game_leave_a_record_alone() {
    printf %s "$GOOD" >game.pgn
    run 0 arbiter validate --rules shashki game.pgn
    holds out <game.pgn
}

test_a_forfeit_is_of_the_kind_of_its_event() {
    printf '[Event "%s"] %s\n' a '1. c3-d4 *' a +/- b +/- >games.pdn
    run 0 arbiter validate games.pdn --to tsv --fields kind,played
    same "$(rows out)" $'russian|1\nrussian|0\nchess|0'
}
