# shellcheck shell=bash
# `arbiter adjudicate --flag`: a flag fall at the board, from a FEN or a list of pieces.

# flagged EXPECTED SIDE POSITION [OPTION...]
flagged() {
    run 0 arbiter adjudicate --fields result,reason,article --flag "$2" --pieces "${@:3}"
    same "$(rows out)" "$1"
}

# refused TEXT POSITION [OPTION...]
refused() {
    run 1 arbiter adjudicate --flag black --pieces "${@:2}"
    has err "$1"
    empty out
}

# reads FEN POSITION...
reads() {
    local position
    for position in "${@:2}"; do
        run 0 arbiter adjudicate --flag black --fields fen --pieces "$position"
        same "$position: $(rows out)" "$position: $1"
    done
}

test_the_answer_is_a_few_lines() {
    run 0 arbiter adjudicate --flag black --fen '7k/8/6K1/8/8/8/8/R7 b - - 3 61'
    holds out <<EOF
Position: 7k/8/6K1/8/8/8/8/R7 b - - 3 61 (chess, Black to move)
Result:   1-0, White wins (timeout)
Grounds:  Black ran out of time
Article:  6.9 (fide)
Can mate: 61... Kg8 62. Ra8#
EOF
    empty err
}

test_a_list_may_be_written_in_many_ways() {
    reads '4k3/1b5p/8/8/8/5N2/P7/6K1 b - - 0 1' 'White: Kg1 Nf3 a2; Black: Ke8 Bb7 h7' \
        'Kg1 Nf3 a2 / Ke8 Bb7 h7' 'Kg1,Nf3,Pa2/Ke8,Bb7,Ph7' 'wKg1 wNf3 wa2 bKe8 bBb7 bh7' \
        'bKe8 bBb7 bPh7 wKg1 wNf3 wPa2' 'WKg1 WNf3 WPa2 BKe8 BBb7 BPh7' 'B: Bb7 Ke8 h7 W: Kg1 Nf3 a2' \
        'kg1 nf3 a2 vs ke8 bb7 h7' 'KG1 NF3 A2 | KE8 BB7 H7' $'Kg1 Nf3 a2\r\nKe8 Bb7 h7\r\n' \
        '♔g1 ♘f3 ♙a2 ♚e8 ♝b7 ♟h7' 'Белые: Крg1, Кf3, а2. Чёрные: Кре8, Сb7, h7.' \
        'White king on g1, knight f3 and a pawn on a2. Black: king e8, bishop b7, pawns h7'
    reads '4k3/8/1p6/8/8/8/1P6/R3K2R b - - 0 1' 'Ke1 rooks a1 h1 pawn b2 / Ke8 b6' \
        'wKe1 Ra1 Rh1 b2 bKe8 bb6'
    reads 'B:W31,32,K45:B1,2,3' '31 32 K45 / 1-3' 'White: 31, 32, king 45; Black: men 1 2 3' \
        'w31 w32 wK45 b1 b2 b3'
    reads 'B:Wa1,Kc3:Bh8' 'man a1, king c3 / h8' 'a1 Дc3 / h8'
    run 0 arbiter adjudicate --flag Black Kg1 Nf3 / Ke8 h7 --fields fen
    same "$(rows out)" '4k3/7p/8/8/8/5N2/8/6K1 b - - 0 1'
}

test_a_bad_list_is_refused_with_its_cause() {
    refused '"Sf3" is no piece or square' 'Kg1 Sf3 / Ke8'
    refused '"Ni9" is no piece or square' 'Kg1 Ni9 / Ke8'
    refused '"bh7" is no piece or square' 'Kg1 / Ke8 bh7'
    refused 'which pieces are whose' 'Kg1 Nf3 Ke8'
    refused 'which pieces are whose' 'Kg1 / Nf3 / Ke8'
    refused 'which pieces are whose' 'Kg1 white Ke8 black h7'
    refused 'gives Black no pieces' 'White: Kg1; Black:'
    refused 'some pieces, but not of all' 'Kg1 N / Ke8'
    refused 'two pieces on e8' 'Kg1 Ne8 / Ke8'
    refused 'a pawn on h1' 'Kg1 Ra1, h1 / Ke8'
    refused 'Black has no king in the set-up; for draughts, name the game' 'Kc3 e3 / f6'
    refused 'name the game with --game' '21 22 / K9'
    refused 'has no square 45' '45 / 5' --game english
    refused 'has no knight' 'Nc3 / f6' --game russian
    refused 'not a playing square' 'c4 / f6' --game russian
    refused 'more than 100 pieces' '1-99 / 1-99'
    refused 'the position is empty' ' '
}

test_the_flagged_side_moves_unless_the_position_says_otherwise() {
    flagged '1/2-1/2|timeout-unwinnable|6.9' white 'Kh1 g2 h2 / Kd6 Qg1'
    flagged '1/2-1/2|timeout-unwinnable|6.9' white 8/8/3k4/8/8/8/6PP/6qK
    flagged '1/2-1/2|stalemate|5.2.1' black 7k/5K2/6Q1/8/8/8/8/8
    flagged '1-0|timeout|6.9' black '7k/5K2/6Q1/8/8/8/8/8 w - -'
    flagged '1-0|timeout|6.9' black 'Kf7 Qg6 / Kh8, White to move'
    flagged '1-0|checkmate|5.1.1' white 'Kg6 Ra8 / Kg8'
    has err 'Black is in check, and so is taken to be on move'
    refused "Black is in check, but it is White's move" 'R5k1/8/6K1/8/8/8/8/8 w - -'
}

test_a_game_that_is_over_says_so() {
    run 0 arbiter adjudicate --flag black 'Kf7 Qg6 / Kh8'
    has out '1/2-1/2, a draw (stalemate)'
    has out 'so the game was over before the flag fell'
    flagged '1-0|checkmate|5.1.1' black 'Kg6 Ra8 / Kg8'
    flagged '1/2-1/2|dead-position|5.2.2' black 'Kg1 Nf3 / Ke8'
}

test_each_rule_set_gives_its_own_answer() {
    local knight='Kg1 Nf3 / Ke8 h7'
    flagged '1-0|timeout|6.9' black "$knight"
    flagged '1/2-1/2|timeout-unwinnable|14E2' black "$knight" --rules uscf --budget 5000
    has err 'no forced mate'
    flagged '1/2-1/2|timeout-unwinnable|H8' black "$knight" --set flag-fall=unless-lone-minor
    flagged '0-1|timeout|13C' white 'Kh1 g2 h2 / Kd6 Qg1' --rules uscf
    flagged '1-0|timeout|6.9' black 'Kg1 / Ke8 h7' --set flag-fall=loses
    flagged '0-1|timeout|H8' white 'a1 Kc3 / h8' --rules shashki
    flagged '0-1|timeout|H8' white 'K21 K22 / 5' --rules wcdf
    flagged '1-0|timeout|H8' black 'B:W31,K45:BK1,K2'
    flagged '0-1|no-moves|H1' black 'W:Wa1:Bb2,c3'
}

test_us_chess_is_shown_the_forced_mate() {
    run 0 arbiter adjudicate --flag black --rules uscf --fields result,article,mating_line \
        --fen '8/8/8/8/8/p7/k1K5/2N5 b - - 0 70'
    same "$(rows out)" '1/2-1/2|14E2|'
    run 0 arbiter adjudicate --flag black --rules uscf --fields result,article,mating_line \
        --fen '8/8/8/8/8/p7/2K5/k1N5 b - - 0 70'
    same "$(rows out)" '1-0|14E|70... a2 71. Nb3#'
}

test_every_mating_line_mates_and_records_agree() {
    local fen result line
    printf '%s\n' '# at the board' 'Kg1, Nf3, a2; Ke8, h7' 'Kc3 Ba4 / Kc6 a5' 'Kg1 Bc1 / Ke8 Bc8' \
        '"Ke1, Qd1 / Ke8",a note' 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' >boards
    run 0 arbiter adjudicate --flag black --fens boards --fields fen,result,mating_line
    same "$(rows out | wc -l)" 5
    rows out | while IFS='|' read -r fen result line; do
        printf '[FEN "%s"]\n\n%s *\n\n[FEN "%s"]\n[FlagFall "black 1"]\n\n*\n' "$fen" "$line" "$fen" >g.pgn
        same "$result $(arbiter adjudicate g.pgn --fields result,reason | tail -n 2 | xargs)" \
            '1-0 1-0 checkmate 1-0 timeout'
    done
}

test_the_mating_line_has_lost_its_detours() {
    run 0 arbiter adjudicate --flag black 'Kg1 a2 / Ke8 b7 Bc8' --fields white_proof,mating_line
    [ "$(rows out | cut -d '|' -f 2 | grep -o '[a-h][1-8]' | wc -l)" -lt \
        "$(rows out | cut -d '|' -f 1 | wc -w)" ] || fail "not shortened: $(cat out)"
}

test_what_the_search_cannot_decide_gets_no_result() {
    flagged '*|unfinished|' black 'Kc3 Ba4 / Kc6 a5' --budget 3
    has err 'try a larger --budget [undecided]'
    run 0 arbiter adjudicate --flag black 'Kc3 Ba4 / Kc6 a5' --budget 3
    has out 'Result:   undecided'
}

test_material_is_answered_only_where_squares_cannot_matter() {
    flagged '1/2-1/2|timeout-unwinnable|6.9' black 'K vs K+Q+2P'
    flagged '1/2-1/2|timeout-unwinnable|14E1' black 'king against two bishops' --rules uscf
    flagged '1/2-1/2|timeout-unwinnable|6.9' black KNvKQ
    flagged '1/2-1/2|timeout-unwinnable|6.9' white 'White: rook; Black: bishop'
    flagged '1/2-1/2|dead-position|5.2.2' black KN/K
    flagged '1-0|timeout|H8' black '1 man vs 3 kings 2 men' --game international
    refused 'White can mate with it from some squares' 'K+N vs K+P'
    refused 'stalemate or a forced capture' 'K+R vs K'
    refused 'White can mate with it' 'K+2B vs K'
    refused 'on which colours the bishops stand' 'KB - KB'
    refused 'unless the game was over already' 'K vs KP' --set flag-fall=loses
    refused 'the squares are needed' 'K vs KQ, White to move'
}

test_the_columns_of_fen_stay() {
    run 0 arbiter adjudicate --flag black --fen 7k/8/6K1/8/8/8/8/R7 --to csv
    same "$(head -n 1 out)" \
        fen,white_can_mate,black_can_mate,white_proof,black_proof,result,reason,flag,article,grounds,mating_line,rules
    has out '7k/8/6K1/8/8/8/8/R7,1,0,h8g8 a1a8,,1-0,timeout,black,6.9,Black ran out of time,1... Kg8 2. Ra8#,fide'
    run 0 arbiter adjudicate --fen 'Kg6 Ra1 / Kh8' --to csv
    has out 'black_proof'
    lacks out article
    has out '7k/8/6K1/8/8/8/8/R7 w - - 0 1,1,0,'
    run 1 arbiter adjudicate --fen 'K+R vs K'
    has err 'only with --flag'
}

test_a_flag_needs_a_side_and_a_position() {
    touch g.pgn
    run 2 arbiter adjudicate --flag white
    has err '--flag needs the position'
    run 2 arbiter adjudicate --flag green --pieces K/K
    has err 'expected white or black'
    run 2 arbiter adjudicate --flag white g.pgn
    has err '--set-tag FlagFall=white'
}
