# shellcheck shell=bash
# Which reports are one game, which games are an event's own, and what is said of those left out.

# shellcheck source=tests/cli/standings.sh
. "$ROOT/tests/cli/standings.sh"

FAULTS=$ROOT/tests/data/faults
SPANISH='e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O'

# meeting MOVES RESULT [TAG...]: a game of Ann and Bob in round 1.
meeting() {
    game 1 Ann Bob "${@:2}" | sed "\$d" | sed "\$s|^|$1 |"
    echo
}

# counts GAMES FILE...: Ann has that many games, whichever file comes first and by either route.
counts() {
    local expected=$1 form
    shift
    table "$@" --lenient --fields name,games
    has cells "Ann|$expected"
    # shellcheck disable=SC2046
    table $(printf '%s\n' "$@" | tac) --lenient --fields name,games
    has cells "Ann|$expected"
    for form in tsv json; do
        arbiter adjudicate "$@" --lenient --to $form 2>/dev/null | table --fields name,games
        has cells "Ann|$expected"
    done
}

test_games_that_share_a_round_all_count() {
    table "$FAULTS/one-round-match.pgn" --fields name,games,points
    same "$(paste -sd ' ' cells)" 'new|4|3 base|4|1'
    lacks err left-out
    table "$FAULTS/two-runs.pgn" --fields name,games,points
    same "$(sort cells | paste -sd ' ')" 'base|4|2 new|4|2'
    table "$FAULTS/monthly-blitz.pgn" --fields name,games,points
    same "$(paste -sd ' ' cells)" 'A|2|2 B|2|0'
    table "$FAULTS/unique.pgn" "$FAULTS/unique.pgn" --fields name,games
    has cells 'beta|2'
    run 0 arbiter select --unique "$FAULTS/unique.pgn" "$FAULTS/unique.pgn"
    same "$(grep -c '^\[Event' out)" 2
}

test_times_and_ids_part_games_in_every_tool() {
    local first second games
    while IFS='|' read -r first second games; do
        meeting "$SPANISH" 1-0 "$first" >a.pgn
        meeting "$SPANISH" 1-0 "$second" >b.pgn
        counts "$games" a.pgn b.pgn
        run 0 arbiter select --unique a.pgn b.pgn --fields game
        same "$first: $(rows out | wc -l)" "$first: $games"
    done <<'EOF'
Date "2026.01.10"|Date "2026.01.11"|2
Date "2026.01.10"|Date "2026.??.??"|1
UTCTime "10:00:00"|UTCTime "10:00:30"|2
UTCTime "10:00:00"|UTCTime "??:??:??"|1
Time "10:00:23"|Time "10:00"|1
Time "10.00"|Time "15.00"|2
Time "9h30"|Time "09.30.15"|1
Time "9h30"|Time "9:31"|2
GameStartTime "2026-10-01T10:00:00.100 CEST"|GameStartTime "2026-10-01T10:00:00.900 CEST"|2
GameStartTime "2026-10-01T10:00:00 +0000"|GameStartTime "2026-10-01T12:00:00 +0200"|1
GameId "abc"|GameId "abd"|2
Site "https://example.org/1"|Site "https://example.org/2"|2
Site "https://example.org/1"|Site "https://example.com/games/7"|1
EOF
}

test_a_record_that_stops_early_or_has_a_slip_is_the_same_game() {
    local copy
    meeting "$SPANISH" 1-0 >whole.pgn
    for copy in 'e4 e5 Nf3' "${SPANISH/a6/h6}" "${SPANISH/Nc6/Nc5}" "${SPANISH/c3/h3}" ''; do
        meeting "$copy" 1-0 >copy.pgn
        counts 1 whole.pgn copy.pgn
    done
    meeting 'e4 e5 Nf3' '*' >copy.pgn
    run 0 arbiter select --unique whole.pgn copy.pgn
    holds out <whole.pgn
    run 0 arbiter select --unique copy.pgn whole.pgn --fields plies
    same "$(rows out | xargs)" '3 16'
}

test_games_with_one_opening_are_two_though_a_short_record_fits_both() {
    meeting "$SPANISH h3 Na5 Bc2 c5" 1-0 >a.pgn
    meeting "$SPANISH d4 Bg4 d5 Na5" 1-0 >b.pgn
    meeting "$SPANISH" 1-0 >short.pgn
    counts 2 short.pgn a.pgn b.pgn
    meeting 'e4 e5' 1-0 >a.pgn
    meeting 'e4 c5' 1-0 >b.pgn
    counts 2 a.pgn b.pgn
    meeting 'e4 e5 Ke3 d5 a3' 1-0 'Variant "Atomic"' >a.pgn
    meeting 'd4 d5 Kd3 e5 h3' 1-0 'Variant "Atomic"' >b.pgn
    counts 2 a.pgn b.pgn a.pgn
}

test_copies_are_found_in_a_long_match() {
    local id
    for id in {1..60}; do meeting "$SPANISH" 1-0 "GameId \"$id\""; done >ids.pgn
    sed 's/ Bb3.* 1-0/ 1-0/' ids.pgn >ids-cut.pgn
    counts 60 ids.pgn ids-cut.pgn ids.pgn
}

test_a_row_corrects_the_record_that_it_can_only_mean() {
    { meeting 'e4 e5' 1-0 && meeting 'd4 d5' 0-1; } >games.pgn
    printf 'round,white,black,result\n1,Ann,Bob,1/2\n1,Ann,Bob,1-0\n' >both.csv
    table games.pgn both.csv --fields name,games,points
    has cells 'Ann|2|1.5'
    has err '0-1 here, but 1/2-1/2 in both.csv:2'
    head -n 2 both.csv >one.csv
    table one.csv games.pgn --fields name,games,points
    has cells 'Ann|2|1'
    has err 'one.csv:2: warning: round 1, Ann – Bob: 1/2-1/2 is left out'
}

test_typed_rows_are_parted_by_their_dates_and_times() {
    printf '%s\n' 'round,white,black,result,date,start time' 1,Ann,Bob,1-0,2026-01-10,10:00 \
        1,Ann,Bob,1-0,2026-01-10,14:00 1,Ann,Bob,1-0,2026-02-14,10:00 1,Ann,Bob,1-0,10.01.2026, >games.csv
    table games.csv --fields name,games
    has cells 'Ann|3'
    printf '%s\n' round,white,black,result,date 1,Ann,Bob,1-0,{03/04/2026,3/4/2026,03/05/2026} >games.csv
    table games.csv --fields name,games
    has cells 'Ann|2'
}

test_what_is_left_out_is_counted_in_every_form() {
    local form
    { game 1 Ann Bob 1-0 && game 1 Ann Bob 1-0 && game 1 Cyd Dan '*' && game 2 Bob Cyd 1-0; } >games.pgn
    for form in text tsv csv json html xlsx trf; do
        run 0 arbiter standings games.pgn --to $form
        has err '1 duplicate is left out: round 1, Ann – Bob (games.pgn:8) [left-out]'
        has err '1 unfinished game is left out: round 1, Cyd – Dan'
    done
    cp out event.trf
    table games.pgn --round 1
    has err '1 game after round 1 is left out'
    table event.trf --round 1
    has err '1 game after round 1 is left out'
    { game 1 Ann Ann 1-0 && game 1 Bob '?' 1-0; } >games.pgn
    table games.pgn
    has err '1 game with one name on both sides is left out'
    has err '1 game lacks a name'
    { game 1 Ann Bob 1-0 'WhiteTeam "N"' 'BlackTeam "S"' && game 1 Cyd Dan 1-0; } >games.pgn
    table games.pgn --teams
    has err '1 game that is not between two teams is left out'
}

test_rows_give_the_table_and_heading_of_their_records() {
    local form options
    {
        cat "$FAULTS/double-forfeit.pgn"
        printf '\n'
        game 2 A C 1-0 'WhiteTitle "IM"' 'WhiteRating "2300"' 'BlackElo "2100"' 'WhiteCountry "NOR"' \
            'EventDate "2022.05.01"' 'Site "Oslo"' 'Termination "forfeit"' | sed '$d' | sed '$s/^/e4 e5 /'
    } >games.pgn
    for form in tsv csv json; do
        for options in --ratings --crosstable '--by Site' '--to trf'; do
            # shellcheck disable=SC2086
            arbiter standings games.pgn --rules uscf $options >expected
            # shellcheck disable=SC2086
            arbiter adjudicate games.pgn --rules uscf --to $form | run 0 arbiter standings $options
            holds out <expected
        done
    done
}

# takes TAG...: how many points Corvin has once the event is given his win with those tags.
takes() {
    game 1 Arvel Corvin 0-1 "$@" | sed "\$d" | sed "\$s|^|${MOVES:-e4 e5} |" >game.pgn
    table "$FAULTS/other-event.trf" game.pgn --fields name,points
    sed -n 's/^Corvin|//p' cells
}

test_a_game_of_another_event_is_left_out_and_named() {
    run 0 arbiter pairing "$FAULTS/other-event.trf" "$FAULTS/other-event.pgn" --no-pair --to trf
    has err 'other-event.pgn:1: warning: Arvel – Corvin is left out: it is a game of 2019'
    has err '--any-event'
    lacks out '3 w 0'
    run 0 arbiter pairing "$FAULTS/other-event.trf" "$FAULTS/other-event.pgn" --no-pair --to trf --any-event
    has out '3 w 0'
    table "$FAULTS/other-event.trf" "$FAULTS/other-event.pgn" --any-event --fields name,points
    has cells 'Corvin|1'
    same "$(takes 'Event "Spring Open"' 'Date "2025.05.01"')" 0
    same "$(takes 'Event "Spring Open 2019"')" 0
    same "$(takes 'Event "Winter Blitz"' 'Date "2026.01.05"')" 0
    same "$(MOVES='c3-d4 f6-e5' takes)" 0
    has err 'it is a game of Russian draughts'
}

test_one_shared_word_does_not_make_a_game_the_event_s() {
    local event
    for event in 'Autumn Open' 'Spring Open Blitz' 'Rated blitz game'; do
        same "$(takes "Event \"$event\"" 'Date "2026.10.01"')" 0
        has err "it is a game of '$event', and the event is 'Spring Open'"
    done
    same "$(takes 'Event "Spring Blitz"' 'Date "2026.05.01"')" 1
    has err "the games of 'Spring Blitz' are taken for games of 'Spring Open'"
    same "$(takes 'Date "2026.01.05"')" 1
    has err 'Arvel – Corvin is taken, though it is dated 116 days'
    same "$(takes 'Event "Spring Open 2025"')" 1
    has err 'Arvel – Corvin is taken, though it is dated 120 days'
}

test_a_game_that_we_do_not_know_is_left_out_beside_games_of_the_event_s_kind() {
    played 1 Arvel Corvin 0-1 '?' 'e4 e5' | sed '1i [Variant "Atomic"]' >atomic.pgn
    table "$FAULTS/other-event.trf" atomic.pgn --lenient --fields name,points
    has cells 'Corvin|1'
    sed 's/Event "?"/Event "Atomic night"/' atomic.pgn |
        table "$FAULTS/other-event.trf" - --lenient --fields name,points
    has cells 'Corvin|0'
    has err 'it is a game that we do not know'
    played 1 Dunmore Brisk 1-0 '?' 'e4 e5' | cat - atomic.pgn >both.pgn
    for form in records tsv; do
        arbiter adjudicate both.pgn --lenient --to $form 2>/dev/null |
            table "$FAULTS/other-event.trf" - --lenient --fields name,points
        has cells 'Corvin|0'
        has err 'it is a game that we do not know'
    done
}

test_pairing_and_select_count_what_they_leave_out() {
    local form
    played 1 Arvel Corvin '*' '?' 'e4 e5' >game.pgn
    run 0 arbiter pairing "$FAULTS/other-event.trf" game.pgn --no-pair --to trf
    has err '1 unfinished game is left out: round 1, Arvel – Corvin (game.pgn:1)'
    for form in text records json; do
        run 0 arbiter select --unique game.pgn game.pgn game.pgn --to $form
        has err '2 duplicates are left out'
    done
}

test_an_event_takes_its_own_games_however_they_name_it() {
    local event
    for event in '?' 'SPRING-OPEN 2026' '5th Spring Op.' 'Rated blitz game' 'Весенний турнир'; do
        same "$(takes "Event \"$event\"" 'Date "2026.05.02"')" 1
        lacks err other-event
    done
    same "$(takes 'Date "????.??.??"')" 1
    same "$(takes 'Event "Club night"')" 1
    has err "the games of 'Club night' are taken for games of 'Spring Open'"
}

test_a_board_takes_one_game_and_names_the_other() {
    { played 1 Arvel Corvin 1-0 '?' 'e4 e5' && played 1 Arvel Corvin 1-0 '?' 'd4 d5'; } >games.pgn
    run 0 arbiter pairing "$FAULTS/other-event.trf" games.pgn --no-pair --to trf
    has err 'this is another game than that in games.pgn:1'
    played 1 Arvel Corvin 1-0 '?' 'e4 e5' >game.pgn
    run 0 arbiter pairing "$FAULTS/other-event.trf" game.pgn game.pgn --no-pair --to trf
    has err '1 duplicate is left out'
    lacks err warning
}

test_standings_takes_a_round_robin_s_games_as_pairing_does() {
    table "$FAULTS/double-robin.trf" "$FAULTS/double-robin.csv" --fields name,games,points
    has cells 'A|2|1'
    has cells 'D|2|1'
}

test_tags_may_be_named_in_russian() {
    table "$FAULTS/russian-tags.pdn" --fields name,wins,losses
    same "$(paste -sd ' ' cells)" 'Иванов|1|0 Смирнов|0|1'
    printf '[Турнир "Кубок"]\n[Тур "3"]\n[БЕЛЫЕ "Иванов"]\n[Черные "Смирнов"]\n[Результат "0-2"]\n\n' >one.pdn
    cat one.pdn one.pdn | iconv -t CP1251 >old.pdn
    run 0 arbiter select old.pdn --player Смирнов --fields Event,round,white,result
    same "$(rows out | xargs)" 'Кубок|3|Иванов|0-1 Кубок|3|Иванов|0-1'
    run 0 arbiter validate "$FAULTS/russian-tags.pdn"
    holds out <"$FAULTS/russian-tags.pdn"
}

test_tags_may_be_named_in_other_languages() {
    local names
    for names in 'Білі Чорні Тур Результат' 'Weiß Schwarz Runde Ergebnis' 'Wit Zwart Ronde Uitslag' \
        'Blancs Noirs Ronde Résultat' 'Blancas Negras Ronda Resultado'; do
        # shellcheck disable=SC2086
        printf '[%s "Ann"]\n[%s "Bob"]\n[%s "3"]\n[%s "0-1"]\n\n1. e4 e5\n' $names >game.pgn
        run 0 arbiter select game.pgn --fields round,white,black,result
        same "$(rows out)" '3|Ann|Bob|0-1'
    done
}

test_an_opening_forfeit_of_english_draughts_has_black_s_score_first() {
    local round form
    for round in 1 '?'; do
        {
            game "$round" Ann Bob 1-0 'Event "Cup"' 'Termination "forfeit"'
            played "$round" Cyd Dan 1-0 Cup '1. 11-15 23-19 2. 8-11'
            played "$round" Eve Fay 1-0 Chess '1. e4 e5'
        } >games.pdn
        table games.pdn --fields name,points --tiebreaks none
        same "$(paste -sd ' ' cells)" 'Eve|1 Fay|0 Bob|2 Dan|2 Ann|0 Cyd|0'
        cp out expected
        for form in records tsv; do
            arbiter adjudicate games.pdn --to $form | table --fields name,points --tiebreaks none
            holds out <expected
        done
    done
    printf 'name\nAnn\nBob\n' >players.csv
    arbiter pairing players.csv --game english --rounds 1 --pair Ann:Bob -o event.trf
    game 1 Ann Bob 1-0 | table event.trf - --fields name,points
    has cells 'Bob|2'
}

test_an_alias_of_an_alias_is_followed() {
    { game 1 A X 1-0 && game 2 B X 1-0 && game 3 C X 1-0 && game 4 P X 1-0; } >games.pgn
    table games.pgn --alias A=B --alias B=C --alias P=Q --alias Q=P --fields name,points
    same "$(paste -sd ' ' cells)" 'C|3 Q|1 X|0'
}

test_a_game_in_which_black_never_moved_is_not_rated() {
    local form
    for form in records tsv csv json; do
        arbiter adjudicate "$FAULTS/one-move-rated.pgn" --to $form |
            table --ratings --fields name,points,rated_games
        has cells 'Arvel, Tomas|1|0'
    done
}

test_points_that_are_set_once_hold_for_a_game_that_we_do_not_know() {
    local form
    meeting 'e4 e5' 1-0 'Variant "Atomic"' >game.pgn
    for form in records tsv; do
        arbiter adjudicate game.pgn --set points=3,1,0 --lenient --to $form 2>/dev/null |
            table --lenient --fields name,points
        has cells 'Ann|3'
    done
}
