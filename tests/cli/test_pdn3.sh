# shellcheck shell=bash
# The draughts that convert writes is PDN 3.0, and means what its input meant.

ruling() {
    arbiter adjudicate --lenient --fields kind,result,played,reason,article,white_points,black_points "$@" 2>/dev/null
}

# converts FILE [OPTION...]: leaves the records in ./out.
converts() {
    local file=$1
    shift
    run 0 arbiter convert --lenient --width 0 "$@" "$file"
    same "$(ruling out)" "$(ruling "$file")"
    arbiter convert --lenient --width 0 "$@" out 2>/dev/null | holds out
}

converts_to_pdn3() {
    converts "$@"
    same "$(awk -f "$ROOT/tests/cli/pdn3_grammar.awk" out)" ''
}

test_the_grammar_check_finds_faults() {
    awk -f "$ROOT/tests/cli/pdn3_grammar.awk" >out <<'END'
[Event "?"]
[Result "+/-"]
[GameType "25,W,8,8,N2,0"]
[FEN "W:Wa1:Bh8"]
[lower "x"]

1. 18x11 (1. --) 1-0
END
    for fault in 'Result +/-' 'FEN W:Wa1' 'tag [lower' 'word 18x11' 'word --' 'last token is 1-0'; do
        has out "$fault"
    done
}

test_a_russian_forfeit_in_numbers() {
    converts_to_pdn3 "$ROOT/tests/data/faults/not-pdn3.pdn" --notation numeric
    has out '1. 22-18 11-15 2. 18:11 *'
    has out '[Result "1-0"]'
    has out '[Lower "x"]'
    has out '[Termination "forfeit"]'
    same "$(arbiter adjudicate out --fields result,played,reason | rows -)" '1-0|0|forfeit'
}

test_every_forfeit_stays_one() {
    local type result rest
    for type in 20 21 25; do
        for result in +/- -/+ -/- '0-1 ff'; do
            for rest in '' '[Termination "normal"]'; do
                printf '[GameType "%s"] [Result "%s"] %s *\n' $type "$result" "$rest"
            done
        done
    done >in.pdn
    converts_to_pdn3 in.pdn --strip all
    same "$(arbiter convert out --fields played | rows - | sort -u)" 0
}

test_only_records_of_draughts_are_held_to_it() {
    local file=$ROOT/tests/data/faults/not-pdn3.pdn
    same "$(arbiter replay "$file" --notation numeric --fields move --to tsv | tail -n 1)" 18x11
    run 0 arbiter convert "$file" --notation numeric --to json
    has out '"Result":"+/-"'
    has out 18x11
    echo '[Result "-:+"] [lower "x"] 1. e4 e5 -:+' >in.pgn
    converts in.pgn
    has out '[Result "-/+"]'
    has out '[lower "x"]'
}

test_the_forfeits_of_an_event() {
    printf 'name\nArvel\nBrisk\n' >list.csv
    arbiter pairing list.csv --game international --system round-robin -o event.trf 2>/dev/null
    arbiter pairing event.trf --result 1.1=-/+ --no-pair -o event.trf 2>/dev/null
    run 0 arbiter convert event.trf --to records
    same "$(awk -f "$ROOT/tests/cli/pdn3_grammar.awk" out)" ''
    has out '[Result "0-2"]'
    same "$(arbiter adjudicate out --fields result,played | rows -)" '0-1|0'
}

test_tags_named_in_russian_keep_their_meaning() {
    converts_to_pdn3 "$ROOT/tests/data/faults/russian-tags.pdn"
    has out '[White "Иванов'
}

test_the_forfeit_tag_lapses_with_its_score() {
    echo '[Result "0-1"] [Forfeit "+/-"] 1. e4 e5 0-1' >in.pgn
    same "$(arbiter convert in.pgn --fields played | rows -)" 1
}

test_tag_names_are_ascii_and_start_with_a_capital() {
    echo '[GameType "20"] [my-tag "a"] [Thème "b"] [zed "c"] [Zed "d"] 1. 32-28 *' >in.pdn
    converts_to_pdn3 in.pdn
    has out '[My_tag "a"]'
    has out '[ThU00E8me "b"]'
    has out '[Zed "d"]'
    has err '"c" is left out'
}

test_set_ups_name_squares_as_the_moves_do() {
    echo '[GameType "25"] [FEN "W:Wa1,Kc3:Bh8."] 1. a1-b2 /FEN "B: Wb2 : Bh8,Kb8."/ h8-g7 *' >in.pdn
    converts_to_pdn3 in.pdn
    has out '/FEN "B:Wb2:BKb8,h8"/'
    converts_to_pdn3 in.pdn --notation numeric
    has out '[FEN "W:W29,K22:B4"]'
    has out '/FEN "B:W25:BK1,4"/'
}

test_a_null_move_becomes_a_comment() {
    echo '[GameType "20"] 1. 32-28 (1. 33-28 -- 2. 28-23) (1. -- 19-23) 19-23 *' >in.pdn
    converts_to_pdn3 in.pdn
    has out '1. 32-28 (1. 33-28 {-- 2. 28-23}) {1. -- 19-23} 1... 19-23 *'
}

test_results_go_into_the_tag() {
    cat >in.pdn <<'END'
[GameType "20"] [Result "1+ - 1-"] 1. 32-28 *
[GameType "25"] [Result "won"] 1. c3-d4 2-0
[GameType "25"] 1. c3-d4 f6-e5 2. a3-b4 2-0
END
    converts_to_pdn3 in.pdn
    has out '[ResultFormat "Plus draw"]'
    has out '2. a3-b4 *'
    echo '[GameType "40"] [Result "*"] 1. 32-28 2-0' >frisian.pdn
    converts frisian.pdn
    has out '[Result "2-0"]'
    has out '1. 32-28 *'
}

test_move_one_after_a_set_up_starts_no_game() {
    printf '%s\n' '[GameType "25"]' '[FEN "W:Wc3:Bf6"]' '' '1. c3-d4 f6-e5 /FEN "W:Wd4:Be5"/' '1. d4:f6 *' >game.pdn
    run 0 arbiter adjudicate game.pdn --to tsv --fields result
    same "$(rows out)" 1-0
}

test_a_long_name_of_a_tag_stays_readable() {
    echo "[GameType \"25\"] [A$(printf 'ж%.0s' {1..100}) \"x\"] 1. c3-d4 *" >in.pdn
    converts_to_pdn3 in.pdn
    cp out written.pdn
    run 0 arbiter validate written.pdn
    empty err
}
