# shellcheck shell=bash
# shellcheck disable=SC2016 # $1 and its kin are PGN's glyphs

# moves_of TEXT [OPTION...]: what convert makes of one game, without the tags and on one line.
moves_of() {
    printf '%s\n' "$1" >in.pgn
    shift
    arbiter convert --width 0 --lenient "$@" in.pgn 2>err | sed '1,/^$/d; /^$/d'
}

# tag_of NAME TEXT [OPTION...]
tag_of() {
    local name=$1
    printf '%s\n' "$2" >in.pgn
    shift 2
    arbiter convert --lenient "$@" in.pgn 2>err | sed -n "s/^\[$name \"\(.*\)\"\]$/\1/p"
}

test_a_typed_game_comes_out_in_export_form() {
    run 0 arbiter convert "$ROOT/docs/examples/typed.pgn"
    empty err
    holds out <<'END'
[Event "Harbour Cup"]
[Site "?"]
[Date "2026.03.14"]
[Round "1"]
[White "Orlen, Mira"]
[Black "Tavish, Bram"]
[Result "1/2-1/2"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 $5 {The exchange.} (4. Ba4 Nf6) 4... dxc6
5. O-O 1/2-1/2

END
    arbiter convert out | holds out
}

test_other_tags_follow_in_order_and_escaped() {
    printf '[Zed "z"]\n[Site "hotel "Palace""]\n[ECO "A00"]\n[FEN "4k3/8/8/8/8/8/8/4K2R b"]\nKd7 *\n' >in.pgn
    run 0 arbiter convert in.pgn
    has out '[Site "hotel \"Palace\""]'
    same "$(sed -n '8,13p' out | tr '\n' ' ')" \
        '[ECO "A00"] [FEN "4k3/8/8/8/8/8/8/4K2R b - - 0 1"] [SetUp "1"] [Zed "z"]  1... Kd7 * '
}

test_a_date_is_respelled_only_when_it_is_sure() {
    same "$(tag_of Date '[Date "2024-12-13"] *')" 2024.12.13
    same "$(tag_of Date '[Date "1950."] *')" '1950.??.??'
    same "$(tag_of Date '[Date "03/04/2020"] *')" 03/04/2020
    same "$(tag_of Date '[Date "spring 1950"] *')" 'spring 1950'
}

test_a_value_that_gives_way_is_reported() {
    same "$(tag_of Round '[Round "1"] [Round "2"] 1. e4 *')" 2
    has err '"1" is left out [duplicate-tag]'
}

test_no_result_is_lost_or_invented() {
    same "$(tag_of Result '1. e4 0-1')" 0-1
    same "$(tag_of Result '[Result "-:+"] -:+')" -/+
    same "$(tag_of Result '[Result "1-0"] +/-')" +/-
    same "$(tag_of Result '[Result "0-1"] [Termination "forfeit"] 0-1')" 0-1
    same "$(arbiter convert --strip all in.pgn | arbiter convert --fields played | tail -n 1)" 0
    arbiter convert in.pgn --to json >game.json
    has game.json '"played":0'
    same "$(tag_of Result '[Result "0-0"] 0-0')" 0-0
    same "$(tag_of Result '[GameType "20"] [Result "1+ - 1-"] 1. 32-28 *')" '1+ - 1-'
    same "$(tag_of Result '1. f3 e5 2. g4 Qh4# *')" '*'
    same "$(moves_of '[Result "1-0"] 1. e4 0-1')" '1. e4 {the moves ended with 0-1} 1-0'
    same "$(moves_of '[GameType "25"] [Result "won"] 1. c3-d4 2-0')" '1. c3-d4 {the Result tag said won} *'
}

test_draughts_is_written_as_pdn_3() {
    local game='[Result "2-0"] 1.c3d4 f6-e5 2.d4xf6(!) g7xe5 2-0'
    same "$(moves_of "$game")" '1. c3-d4 f6-e5 2. d4:f6 $1 g7:e5 *'
    same "$(tag_of GameType "$game")" 25
    same "$(tag_of Result "$game")" 1-0
    same "$(tag_of GameType "$game" --game brazilian)" 26
    same "$(moves_of "$game" --game brazilian --strip glyphs)" '1. c3-d4 f6-e5 2. d4xf6 g7xe5 *'
    same "$(tag_of Result '[Result "1-0"] 1. 33-28 1-0')" 2-0
    same "$(tag_of Result '[GameType "21"] [Result "1-0"] 1. 11-15 1-0')" 1-0
    same "$(moves_of '[GameType "20"] [FEN "W:WK13:B19,37,38,43"] 1. 13x48x26 *')" '1. 13x30x48x26 *'
}

test_other_notations_read_back() {
    local game='1. e4 e5 2. Ke2 Nc6 *'
    same "$(moves_of "$game" --notation long)" '1. e2-e4 e7-e5 2. Ke1-e2 Nb8-c6 *'
    same "$(moves_of "$game" --notation uci)" '1. e2e4 e7e5 2. e1e2 b8c6 *'
    same "$(moves_of "$game" --letters ru)" '1. e4 e5 2. Крe2 Кc6 *'
    same "$(moves_of '1. c3-d4 *' --notation numeric)" '1. 22-18 *'
    # Either piece can go to d1, and R is the one in French and the other in English.
    echo '[FEN "4k3/8/8/8/8/8/8/R3K3 w"] 1. Kd1 *' | arbiter convert --letters french >french.pgn
    has french.pgn '1. Rd1 *'
    same "$(moves_of "$(cat french.pgn)")" '1. Kd1 *'
    run 2 arbiter convert --letters klingon french.pgn
    has err 'expected one of english, german'
}

test_strip() {
    local game='[ECO "B00"] 1. e4! {Good. [%clk 0:01:00] [%eval 0.3]} (1. d4) e5 *'
    same "$(moves_of "$game" --strip comments)" '1. e4 $1 (1. d4) 1... e5 *'
    same "$(moves_of "$game" --strip prose,variations)" '1. e4 $1 {[%clk 0:01:00] [%eval 0.3]} 1... e5 *'
    same "$(moves_of "$game" --strip clocks --strip glyphs)" '1. e4 {Good. [%eval 0.3]} (1. d4) 1... e5 *'
    same "$(moves_of "$game" --strip all)" '1. e4 e5 *'
    same "$(tag_of ECO "$game" --strip tags)" ''
    run 2 arbiter convert --strip moves in.pgn
}

test_cards_are_never_stripped() {
    same "$(moves_of '[Variant "Card chess"] {Bold. [%card 2]} e4 Bc4 {[%card 1]} a6 *' --strip all)" \
        '{[%card 2]} 1. e4 -- 2. Bc4 {[%card 1]} 2... a6 *'
    local bad_deal='[Variant "Card chess"] [WhiteHand "1"] {[%card 2]} e4 Bc4 *'
    same "$(tag_of WhiteHand "$bad_deal" --strip all)" 1
    same "$(moves_of "$bad_deal" --strip all)" '{[%card 2] } e4 Bc4 *'
}

test_what_the_standard_cannot_hold_becomes_a_comment() {
    same "$(moves_of '1. e4 (1. d4 Ke3 2. c4) e5 *')" '1. e4 (1. d4 {Ke3 2. c4}) 1... e5 *'
    same "$(moves_of '1. e4 (1. Ke3) e5 *')" '1. e4 {1. Ke3} 1... e5 *'
    same "$(moves_of '1. e4 White resigns 0-1')" '1. e4 {White resigns} 0-1'
    same "$(moves_of $'1. e4 ; a } brace\ne5 *')" '1. e4 {a ) brace} 1... e5 *'
}

test_a_command_or_set_up_in_an_aside_does_not_reach_the_game() {
    same "$(moves_of '1. e4 (1. Ke3 {[%clk 0:00:00]}) ({[%emt 9:00:00]}) e5 *')" \
        '1. e4 {1. Ke3 ([clk 0:00:00])} {[emt 9:00:00]} 1... e5 *'
    same "$(moves_of '[GameType "25"] 1. c3-d4 (/FEN "B:Wa1:Bh8"/) f6-e5 *')" \
        '1. c3-d4 {/FEN "B:Wa1:Bh8"/} 1... f6-e5 *'
}

test_an_unsound_game_loses_nothing() {
    printf '[White "A"]\r\n1.e4 e5 2.Ke3 {why?} Sf6 (2...d6) 3.Lc4 1-0\r\n\r\n[Variant "Atomic"]\r\n1.e4 {open' >in.pgn
    run 1 arbiter convert in.pgn
    has err '[illegal-move]'
    has err '[unsupported-game]'
    has out '1.e4 e5 2.Ke3 {why?} Sf6 (2...d6) 3.Lc4 1-0'
    has out '1.e4 {open}'
    has out '[Variant "Atomic"]'
    lacks out $'\r'
    cp out once
    run 1 arbiter convert once
    holds out <once
}

test_lines_are_filled_to_79_characters() {
    printf '1. e4 {%s} *\n' "$(printf 'слово [x] %%y %.0s' {1..60})" >in.pgn
    run 0 arbiter convert in.pgn
    same "$(sed '1,/^$/d' out | grep -c '^.\{80\}\|^[%[ ]\| $')" 0
    same "$(grep -o 'слово' out | wc -l)" 60
}

test_options_hold_down_the_pipe() {
    same "$(tag_of Rules '1. e4 *' --rules uscf)" uscf
    same "$(tag_of TimeControl '1. e4 *' --control 300+2)" 300+2
}

test_json_holds_the_whole_game() {
    needs jq
    echo '[White "<b>\"A\""] 1. e4 $1 {Good.} (1. d4 d5) e5 2. Ke3 Nf6 1-0' >in.pgn
    run 1 arbiter convert in.pgn --to json
    same "$(jq -c '[.game, .kind, .white, .result, .plies, .valid, .moves, .tags.Result]' out)" \
        '[1,"chess","<b>\"A\"","1-0",2,0,["e4","e5"],"1-0"]'
    jq -c '.notes[]' out >notes
    holds notes <<'END'
{"after":1,"glyph":1}
{"after":1,"comment":"Good."}
{"after":1,"variation":{"notes":[],"moves":["d4","d5"]}}
{"after":2,"unplayed":"Ke3 Nf6"}
END
}

test_tables_have_the_moves() {
    echo '[White "=A1"] 1. e4 e5 *' >in.pgn
    run 0 arbiter convert in.pgn --to csv --fields white,moves --notation uci
    same "$(tail -n 1 out | tr -d '\r')" "'=A1,e2e4 e7e5"
}

test_a_terminal_gets_no_control_sequence() {
    printf '[White "\033[2J"] 1. e4 {\033]0;x\a} *\n' >in.pgn
    run 0 arbiter convert in.pgn --to text
    lacks out $'\033'
    same "$(tail -n 1 out)" '1 game'
}

test_split_by_round_into_a_folder_or_an_archive() {
    needs unzip
    cp "$ROOT/docs/examples/club.pgn" .
    printf '[Round "1"] 1. c3-d4 *\n[Round "1.3"] 1. c4 *\n[Round "?"] 1. b3 *\n' >late.pgn
    run 0 arbiter convert --split round club.pgn late.pgn -o rounds
    same "$(echo rounds/*)" 'rounds/round-1.pdn rounds/round-1.pgn rounds/round-2.pgn rounds/round-unknown.pgn'
    run 0 arbiter convert rounds/round-1.pgn --fields round
    same "$(rows out | xargs)" '1.1 1.2 1.3'
    run 0 arbiter convert --split round club.pgn late.pgn -o rounds.zip
    unzip -q rounds.zip -d unpacked
    diff -r rounds unpacked
}

test_a_part_s_name_stays_inside_its_folder() {
    printf '[Event "../../Кубок: A/B"] [Round "2"] 1. e4 *\n[Event "."] 1. e4 *\n' >in.pgn
    run 0 arbiter convert --split event,round in.pgn -o parts/
    same "$(find . -name '*round*' | sort | xargs)" './parts/unknown_round-unknown.pgn ./parts/Кубок-A-B_round-2.pgn'
}

test_a_split_that_cannot_be_done_writes_nothing() {
    echo '1. e4 *' >in.pgn
    run 2 arbiter convert --split round in.pgn
    has err '--split needs -o'
    run 2 arbiter convert --split round in.pgn -o all.pgn
    run 2 arbiter convert --split colour in.pgn -o parts
    run 2 arbiter convert --split round in.pgn missing.pgn -o parts
    [ ! -e parts ] || fail 'a failed run made the folder'
}

test_an_archive_is_written_and_may_be_the_input() {
    arbiter convert "$ROOT/docs/examples/club.pgn" >plain.pgn
    for name in a.pgn.gz a.zip a.tar.xz; do
        run 0 arbiter convert plain.pgn -o "$name"
        run 0 arbiter convert "$name" -o "$name"
        arbiter convert "$name" | holds plain.pgn
    done
}

write_event() {
    printf '012 Harbour Cup\n' >open.trf
    printf '001 %4d      %-33s %4d%28s%4s %4d  %s\n' \
        1 'Orlen, Mira' 2100 '' 2.0 1 '   2 w 1     3 b +' \
        2 'Tavish, Bram' 2000 '' 1.0 2 '   1 b 0  0000 - U' \
        3 'Quist, Ilse' 1900 '' 1.0 3 '0000 - U     1 w -' >>open.trf
}

test_an_event_becomes_a_record_a_board() {
    write_event
    run 0 arbiter convert open.trf --fields Event,round,white,black,result,played,WhiteElo
    same "$(rows out)" 'Harbour Cup|1|Orlen, Mira|Tavish, Bram|1-0|1|2100
Harbour Cup|2|Quist, Ilse|Orlen, Mira|0-1|0|1900'
    arbiter convert <open.trf >games.pgn
    has games.pgn '[Result "-/+"]'
    arbiter convert games.pgn | holds games.pgn
}

test_an_event_is_rewritten_and_games_become_one() {
    write_event
    run 0 arbiter convert open.trf -o clean.trf
    arbiter convert clean.trf --to trf | holds clean.trf
    arbiter convert open.trf >games.pgn
    arbiter convert clean.trf | holds games.pgn
    run 0 arbiter convert games.pgn -o games.trf
    run 0 arbiter convert games.trf --fields round,white,result,played
    same "$(rows out)" '1|Orlen, Mira|1-0|1
2|Quist, Ilse|0-1|0'
}

test_pgn_extract_has_no_complaint() {
    needs pgn-extract
    echo '[Result "+:-"] +:- [Variant "chess 960"] [FEN "1r2k1r1/6p1/8/8/8/8/8/1R2K1R1 w GBgb"]
        1. 0-0 (1. Ke2 -- 2. Ke3 Ka1) += Kd7 (=) so ½' >odd.pgn
    arbiter convert odd.pgn "$ROOT"/docs/examples/{typed,club}.pgn >clean.pgn
    run 0 pgn-extract -s clean.pgn
    empty err
    same "$(grep -c '^\[Event' out)" 6
}

test_results_that_pgn_cannot_close_with_come_back() {
    printf '[Result "%s"] *\n\n' 0-0 '1/2-0 ff' | arbiter convert >converted.pgn
    run 0 arbiter validate converted.pgn --to tsv --fields result,played
    same "$(rows out)" $'0-0|1\n1/2-0|0'
    empty err
}
