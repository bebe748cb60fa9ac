# shellcheck shell=bash
# A sheet with both a club and a school: the club never stands for an empty school.

start() {
    printf '%s\n' name,rating,Club,School,Section 'Ann Ames,2000,Nord,,A' 'Bob Best,1900,Rook,Nord,A' \
        'Cy Cole,1800,Nord,,B' 'Di Dunn,1700,Rook,,B' >players.csv
    arbiter event "$@" --rounds 3 >/dev/null 2>&1
}

clubs_and_schools() {
    arbiter event e.trf players --to csv --fields club,school | tr -d '\r' | tail -n +2 | paste -sd '|'
}

test_a_category_has_only_those_of_the_school() {
    start e new players.csv --by section
    arbiter event e add 'Ed East' club=Nord section=A >/dev/null
    run 0 arbiter standings e --category school=Nord --to csv --fields name
    same "$(grep -o 'Ames\|Best\|Cole\|Dunn\|East' out)" Best
}

test_the_school_is_edited_and_the_club_stays() {
    start e.trf new players.csv
    same "$(clubs_and_schools)" 'Nord,|Rook,Nord|Nord,|Rook,'
    run 0 arbiter event e.trf edit Ames school=West
    run 0 arbiter event e.trf edit Best school=
    run 0 arbiter event e.trf add 'Ed East' club=Pawn school=Ost
    same "$(clubs_and_schools)" 'Nord,West|Rook,|Nord,|Rook,|Pawn,Ost'
}

test_a_late_sheet_may_bring_the_first_school() {
    printf '%s\n' name,rating,Club 'Ann Ames,2000,Nord' 'Bob Best,1900,Rook' >players.csv
    printf '%s\n' name,rating,Club,School 'Cy Cole,1800,Pawn,Nord' >late.csv
    run 0 arbiter event e.trf new players.csv --rounds 3
    run 0 arbiter event e.trf add late.csv
    same "$(clubs_and_schools)" 'Nord,|Rook,|Pawn,Nord'
}
