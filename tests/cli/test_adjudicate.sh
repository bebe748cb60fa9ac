# shellcheck shell=bash
# `arbiter adjudicate` from the command line: its options, its output and its exit statuses.

CYCLE='Nf3 Nf6 Ng1 Ng8'
BISHOP_AGAINST_PAWN='8/8/2k5/p7/B7/2K5/8/8 b - - 0 60'
WALL='4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - -'

# game RESULT MOVES [TAG...]
game() {
    printf '[White "Ana"]\n[Black "Boris"]\n[Result "%s"]\n' "$1"
    [ $# -le 2 ] || printf '[%s]\n' "${@:3}"
    printf '\n%s %s\n\n' "$2" "$1"
}

# ruled EXPECTED ARGUMENT...
ruled() {
    run 0 arbiter adjudicate --to tsv --fields recorded,result,reason,end_ply "${@:2}"
    same "$(rows out)" "$1"
}

# settles FILE [OPTION...]: leaves the records in ./once, which no further run changes.
settles() {
    run 0 arbiter adjudicate "$@"
    mv out once
    run 0 arbiter adjudicate "${@:2}" once
    holds out <once
    run 0 arbiter adjudicate once
    holds out <once
}

test_the_table_has_the_promised_columns() {
    game 1-0 '1. f3 e5 2. g4 Qh4#' >g.pgn
    run 0 arbiter adjudicate --to tsv g.pgn
    same "$(cut -f 1-26 out | tr '\t' '|')" "file|game|line|kind|round|white|black|result|played|plies|recorded|reason|end_ply|article|white_points|black_points|Event|Date|WhiteFideId|BlackFideId|WhiteElo|BlackElo|WhiteTeam|BlackTeam|WhiteFmjdId|BlackFmjdId
g.pgn|1|1|chess||Ana|Boris|0-1|1|4|1-0|checkmate|4|5.1.1|0|1||||||||||"
    same "$(head -n 1 out | cut -f 27- | xargs)" "WhiteTitle BlackTitle WhiteFed BlackFed WhiteCountry BlackCountry WhiteRating BlackRating EventDate Site Section Board rules game_key"
}

test_an_overruled_result_is_kept_and_nothing_else_changes() {
    game 1-0 "$CYCLE {again} $CYCLE (4... e5) $CYCLE $CYCLE e4" >g.pgn
    settles g.pgn
    holds once <<EOF
[White "Ana"]
[Black "Boris"]
[Result "1/2-1/2"]
[RecordedResult "1-0"]
[Adjudication "fivefold"]

$CYCLE {again} $CYCLE (4... e5) $CYCLE $CYCLE e4 1/2-1/2

EOF
}

test_other_rules_start_from_the_recorded_result() {
    game 1-0 "$CYCLE $CYCLE $CYCLE $CYCLE e4" >g.pgn
    arbiter adjudicate g.pgn 2>/dev/null >fide.pgn
    settles fide.pgn --rules uscf
    has once '[Result "1-0"]'
    has once 'e4 1-0'
    lacks once RecordedResult
}

test_check_fails_on_an_overruling_only() {
    game 1-0 '1. f3 e5 2. g4 Qh4#' >wrong.pgn
    run 0 arbiter adjudicate -q wrong.pgn
    run 1 arbiter adjudicate -q --check wrong.pgn
    has err 'error: game 1 (Ana – Boris), 2...Qh4#: recorded as 1-0, ruled 0-1: White is mated (article 5.1.1) [overruled]'
    run 0 arbiter adjudicate -q --check --lenient wrong.pgn
    game '*' '1. f3 e5 2. g4 Qh4#' >open.pgn
    run 0 arbiter adjudicate -q --check open.pgn
    empty err
}

test_a_ruling_stands_over_an_earlier_adjudication() {
    game 1-0 '1. f3 e5 2. g4 Qh4#' | arbiter adjudicate 2>/dev/null |
        sed 's/^.Result "0-1".$/[Result "1\/2-1\/2"]\n[Ruling "appeal upheld"]/' >g.pgn
    ruled '1-0|1/2-1/2|ruling|4' --check g.pgn
    settles g.pgn
    has once '[RecordedResult "1-0"]'
}

test_a_forfeit_keeps_its_spelling_and_is_not_played() {
    { game +/- '' && game 0-1 '' 'Termination "forfeit"' && game 1-0 ''; } >g.pgn
    run 0 arbiter adjudicate --to tsv --fields result,reason,played g.pgn
    same "$(rows out | tr '\n' ' ')" '1-0|forfeit|0 0-1|forfeit|0 1-0|resignation|1 '
    run 0 arbiter validate --to tsv --fields played g.pgn
    same "$(rows out | tr '\n' ' ')" '0 0 1 '
    settles g.pgn
    has once '[Result "+/-"]'
}

test_an_unsound_game_keeps_its_result() {
    game 0-1 '1. e4 e5 2. Ke3 Nf6' >g.pgn
    run 1 arbiter adjudicate --to tsv --fields result,reason,black_points g.pgn
    same "$(rows out)" '0-1|unsound|1'
    arbiter validate --lenient g.pgn >marked.pgn 2>/dev/null
    settles marked.pgn
    empty err
}

test_a_flag_is_found_without_clock() {
    game 0-1 '1. e4 {[%emt 0:00:10]} e5 {[%emt 0:07:01]} 2. Nf3 {[%emt 0:00:10]}' >g.pgn
    ruled '0-1|1-0|timeout|1' --control 7m g.pgn
    settles g.pgn --control 7m
    has once '[FlagFall "black 2"]'
    mv once flagged.pgn
    ruled '0-1|0-1|resignation|3' --control 10m flagged.pgn
    settles flagged.pgn --control 10m
    lacks once FlagFall
}

test_a_drawn_flag_fall_still_knows_who_flagged() {
    game 1-0 Kd6 'FEN "8/8/2k3r1/8/8/2K5/B7/8 b - - 0 60"' 'Termination "time forfeit"' >g.pgn
    ruled '1-0|1/2-1/2|timeout-unwinnable|1' g.pgn
    settles g.pgn
}

test_a_draw_with_a_player_who_left_lichess_is_no_flag_fall() {
    game 1/2-1/2 '1. e4 e5' 'Termination "Time forfeit"' 'Site "https://lichess.org/abc"' >left.pgn
    arbiter clock left.pgn >clocked.pgn
    ruled '1/2-1/2|1/2-1/2|agreement|2' clocked.pgn
    game 1/2-1/2 '1. e4 e5' 'Termination "Time forfeit"' >club.pgn
    ruled '1/2-1/2|0-1|timeout|2' club.pgn
}

test_a_game_in_progress_is_judged_as_of_now() {
    game '*' '1. e4 {[%timestamp 2026-03-01T10:00:00Z]} e5 {[%timestamp 2026-03-02T10:00:00Z]}' \
        'TimeControl "3d/move"' >g.pgn
    ruled '*|*|unfinished|2' --now 2026-03-05T10:00:00Z g.pgn
    ruled '*|0-1|timeout|2' --now 2026-03-05T10:00:01Z g.pgn
    settles g.pgn --now 2026-03-06
}

test_a_loss_on_time_comes_with_a_mating_line() {
    game 1-0 '' "FEN \"$BISHOP_AGAINST_PAWN\"" 'Termination "time forfeit"' >g.pgn
    run 0 arbiter adjudicate --to tsv --fields proof g.pgn
    game '*' "$(rows out)" "FEN \"$BISHOP_AGAINST_PAWN\"" >line.pgn
    run 0 arbiter adjudicate --to tsv --fields result,reason line.pgn
    same "$(rows out)" '1-0|checkmate'
}

test_a_small_budget_overrules_nothing() {
    game 1/2-1/2 '' "FEN \"$BISHOP_AGAINST_PAWN\"" 'Termination "time forfeit"' >g.pgn
    ruled '1/2-1/2|1/2-1/2|timeout|0' --budget 5 g.pgn
    has err '[undecided]'
    arbiter adjudicate --budget 5 g.pgn >small.pgn 2>/dev/null
    ruled '1/2-1/2|1/2-1/2|timeout|0' --budget 5 small.pgn
    arbiter adjudicate small.pgn >full.pgn 2>/dev/null
    ruled '1/2-1/2|1-0|timeout|0' --budget 5 full.pgn
    arbiter adjudicate --rules lichess g.pgn >lichess.pgn 2>/dev/null
    ruled '1/2-1/2|1/2-1/2|timeout|0' --budget 5 --rules fide lichess.pgn
}

test_claims() {
    game 1-0 "$CYCLE Nf3 Nf6 Ng1 e5 e4" >g.pgn
    ruled '1-0|1-0|resignation|9' --claim threefold --move 4b g.pgn
    has err 'it would be correct with Ng8 announced'
    ruled '1-0|1/2-1/2|threefold|7' --claim threefold --move 4b --announce Ng8 g.pgn
    settles g.pgn --claim threefold --move 4b --announce f6g8
    has once '[Claim "threefold 4b Ng8"]'
    ruled '1-0|1/2-1/2|threefold|7' --claim fifty-moves once
    has err '[wrong-claim]'
}

test_a_claim_in_one_game_of_a_file() {
    { game 1-0 "$CYCLE $CYCLE" && game 1-0 "$CYCLE $CYCLE"; } >g.pgn
    ruled $'1-0|1-0|resignation|8\n1-0|1/2-1/2|threefold|8' --claim threefold -n 2 g.pgn
    run 1 arbiter adjudicate -q --claim threefold -n 3 g.pgn
    has err 'no file has so many'
}

test_a_claim_that_cannot_be_made_is_an_error() {
    game 1-0 "$CYCLE" >g.pgn
    run 1 arbiter adjudicate -q --claim threefold --move 9w g.pgn
    has err 'ends with White to make move 3 [no-such-move]'
    run 1 arbiter adjudicate -q --claim threefold --announce Ke2 g.pgn
    has err 'Ke2 cannot be announced'
    run 2 arbiter adjudicate --move 2w g.pgn
    run 2 arbiter adjudicate --claim threefold --move soon g.pgn
}

test_draughts_results_keep_their_own_spelling() {
    game '*' '1. 28x17' 'GameType "20"' 'FEN "W:W28:B22"' >international.pdn
    settles international.pdn
    has once '28x17 2-0'
    game 0-1 '1. 14x23' 'GameType "21"' 'FEN "B:W18:B14"' >english.pdn
    ruled '1-0|0-1|no-pieces|1' english.pdn
    settles english.pdn
    has once '14x23 1-0'
    has once '[RecordedResult "0-1"]'
}

test_card_chess_follows_the_players() {
    game '*' '{[%card 2]} 1. e4 -- 2. Bc4 {[%card freeze]} a6 {[%freeze c4]} {[%card swap]}
        {[%card 2]} 3. Qh5 -- 4. Qxf7#' 'Variant "Card chess"' >mate.pgn
    ruled '*|0-1|checkmate|5' mate.pgn
    game 1-0 '' 'Variant "Card chess"' 'FEN "8/8/2k5/8/8/5K2/8/8 w - - 0 1"' \
        'Termination "time forfeit"' >bare.pgn
    ruled '1-0|1-0|timeout|0' bare.pgn
}

test_the_report_gives_the_grounds() {
    { game 1-0 '1. e4' && game 0-1 '1. Ke2' "FEN \"$WALL\""; } >g.pgn
    run 0 arbiter adjudicate --to text g.pgn
    has out 'no legal moves lead to any mate'
    same "$(tail -n 1 out)" '2 games under fide: 1 overruled'
    empty err
}

test_bare_positions() {
    printf '\xef\xbb\xbffen\tnote\r\n\r\n# a wall\r\n%s\tshut\r\nnonsense\r\n%s' "$WALL" \
        '4k3/8/8/8/8/8/8/K3R3 w - -' >fens.tsv
    run 1 arbiter adjudicate --fens fens.tsv --to tsv
    has err 'fens.tsv:5:1: error:'
    same "$(head -n 1 out)" "$(printf 'fen\twhite_can_mate\tblack_can_mate\twhite_proof\tblack_proof')"
    replay_proofs <out >replayed
    same "$(rows replayed | tr '\n' ';')" "$WALL|0|0;nonsense||;4k3/8/8/8/8/8/8/K3R3 w - -|1|0;"
    run 0 arbiter adjudicate --fen "$BISHOP_AGAINST_PAWN" --budget 3 --to json --fields white_can_mate
    same "$(cat out)" '{"white_can_mate":"?"}'
    run 2 arbiter adjudicate --fens missing.txt
    run 2 arbiter adjudicate --fen "$WALL" fens.tsv
}

test_positions_come_out_the_same_on_any_number_of_threads() {
    local i
    for i in {1..1100}; do printf '%s\n' "8/8/2k5/8/8/5K2/R7/8 w - - 0 $i" "$WALL"; done >fens
    arbiter adjudicate --fens - -j 1 --to tsv <fens >one
    run 0 arbiter adjudicate --fens fens -j 3 --to tsv
    holds out <one
    same "$(wc -l <one)" 2201
}

test_unusable_tablebases_are_refused() {
    game '*' '' >g.pgn
    run 2 arbiter adjudicate --syzygy missing g.pgn
    mkdir tables
    run 2 arbiter adjudicate --syzygy tables g.pgn
    has err 'there are no Syzygy tables'
    printf 'cut short' >tables/KQvK.rtbw
    run 2 arbiter adjudicate --syzygy tables g.pgn
    has err 'tables/KQvK.rtbw is unreadable, cut short or no Syzygy table'
}

test_a_tablebase_result_outlasts_a_run_without_tables() {
    game 1-0 '' 'FEN "8/8/2k5/8/8/5K2/R7/8 w - - 0 1"' 'RecordedResult "*"' \
        'Adjudication "tablebase"' >g.pgn
    run 0 arbiter adjudicate g.pgn
    holds out <g.pgn
}

test_rows_keep_two_events_apart() {
    printf '[Event "%s"][Round "1"][White "Orlen"][Black "Quist"] 1. e4 1-0\n' Spring Autumn >games.pgn
    arbiter adjudicate games.pgn --to tsv | run 0 arbiter standings --to tsv --fields name,points
    same "$(rows out)" $'Orlen|2\nQuist|0'
}

test_a_ruling_on_no_result_does_not_become_the_reason() {
    game '*' '1. f3 e5 2. g4 Qh4#' 'Ruling "White was warned"' >g.pgn
    settles g.pgn
    ruled '*|0-1|checkmate|4' once
    sed 's/^.Result "0-1".$/[Result "1-0"]/' once >appealed.pgn
    ruled '*|1-0|ruling|4' appealed.pgn
}

test_our_flag_fall_goes_with_the_control_that_gave_it() {
    game 2-0 '1. c3-d4 {[%emt 0:03:00]} f6-g5 {[%emt 1]}' 'GameType "25"' >g.pdn
    for tool in clock adjudicate; do
        arbiter $tool g.pdn >flagged.pdn 2>/dev/null
        ruled '1-0|0-1|timeout|0' flagged.pdn
        ruled '1-0|1-0|resignation|2' --rules fmjd flagged.pdn
        has err 'no longer in force'
        settles flagged.pdn --rules fmjd
        lacks once FlagFall
    done
    game 2-0 '1. c3-d4 {[%emt 1]} f6-g5 {[%emt 1]}' 'GameType "25"' 'FlagFall "white 3"' >g.pdn
    ruled '1-0|0-1|timeout|2' --rules fmjd g.pdn
}

test_a_composed_position_gets_the_whole_analysis() {
    game 1-0 '' 'FEN "1k6/6p1/6P1/6PK/6P1/6PR/7P/8 w - -"' >g.pgn
    ruled '1-0|1/2-1/2|dead-position|0' g.pgn
    game 0-1 '' 'FEN "7k/q5Q1/p4PPK/6PP/8/5P2/8/8 b - -"' >g.pgn
    ruled '0-1|1/2-1/2|resignation-unwinnable|0' g.pgn
}

test_a_forfeit_after_moves_is_no_absence() {
    { game +/- '1. e4' && game +/- '1. e4 e5'; } >g.pgn
    run 0 arbiter adjudicate --to tsv --fields reason,article,grounds g.pgn
    same "$(rows out)" 'forfeit|6.7.1|Black did not play
forfeit|11.7|Black forfeited the game'
}

test_a_damaged_recorded_result_gives_way_to_the_true_one() {
    echo '[Result "1-0"] [RecordedResult "junk"] 1. f3 e5 2. g4 Qh4# 1-0' >g.pgn
    run 0 arbiter adjudicate g.pgn
    has out '[RecordedResult "1-0"]'
    has out '[Result "0-1"]'
}
