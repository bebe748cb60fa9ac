# shellcheck shell=bash
# select --tag with >=, <=, >, < and !=.

# game NAME ELO DATE ROUND
game() {
    printf '[White "%s"]\n[WhiteElo "%s"]\n[Date "%s"]\n[Round "%s"]\n\n1. e4 *\n\n' "$@"
}

games() {
    game A 2000 2024.06.15 3.2
    game B 999 '2024.??.??' 3.10
    game C 2400 2023.12.31 10
    game D '?' '????.??.??' '?'
    game E '' 2025-01-02 4
}

# selects NAMES CONDITION...
selects() {
    local condition options=()
    for condition in "${@:2}"; do options+=(--tag "$condition"); done
    games | run 0 arbiter select --fields white "${options[@]}"
    same "$(rows out | paste -sd '' -)" "$1"
}

test_numbers_compare_as_numbers() {
    selects AC 'WhiteElo>=2000'
    selects C 'WhiteElo > 2000'
    selects AB 'whiteelo<=2000'
    selects B 'WhiteElo<2000'
    selects BCDE 'WhiteElo!=2000'
    selects A 'WhiteElo>1000' 'WhiteElo<2399.5'
    run 0 arbiter select --tag 'WhiteElo>=2000' "$ROOT/tests/data/faults/one-move-rated.pgn"
    holds out <"$ROOT/tests/data/faults/one-move-rated.pgn"
}

test_dates_compare_as_far_as_the_limit_goes() {
    selects ABE 'Date>=2024'
    selects E 'Date>2024'
    selects AC 'Date<=2024.06'
    selects C 'Date<2024-06-15'
    selects AE 'Date>=15.06.2024'
}

test_a_round_takes_in_its_boards() {
    selects AB 'Round<=3'
    selects BCE 'Round>3.2'
}

test_a_pattern_keeps_its_meaning_and_may_be_negated() {
    selects '' 'WhiteElo=>2000'
    selects AB 'Round=^3'
    selects B 'Date=(?<=2024)\.\?'
    selects CDE 'White!=[AB]'
}

test_what_cannot_be_meant_is_refused() {
    local condition
    for condition in 'White Elo=2' 'White|Black=A' 'WhiteElo~=2' '2000<WhiteElo' 'White!A' \
        'WhiteElo>=' 'WhiteElo>=2k' 'ECO>B20' 'Date>2024.13' 'Date>03/04/2020' 'Date>7' \
        'Date<2024.02.31'; do
        games | run 2 arbiter select --tag "$condition"
        has err '[usage]'
    done
}

test_an_empty_selection_names_the_likely_slip() {
    local condition
    selects '' 'WhiteElo>0' 'Elo>=2000'
    same "$(cat err)" 'arbiter select: note: no game has the tag Elo [missing-data]'
    for condition in 'WhiteElo=>2000' 'Round==4' 'WhiteElo=2000-2400' 'WhiteElo=2000..2400'; do
        selects '' "$condition"
        has err 'is a pattern; a comparison is written like'
    done
    for condition in 'WhiteElo>3000' 'Date=2023-2024'; do
        selects '' "$condition"
        empty err
    done
    selects ABCDE 'Annotator=^$'
    empty err
}
