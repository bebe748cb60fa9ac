# shellcheck shell=bash
# Whole events, from a spreadsheet to the final table, with only pairing and standings.

club=$ROOT/docs/examples/club

pair() {
    run 0 arbiter pairing open.trf "$@" -o open.trf
}

test_five_rounds_from_an_untidy_list() {
    # As Excel saves it: a byte-order mark, CRLF, stray spaces and capitals, and a line at the foot.
    {
        printf '\357\273\277'
        sed 's/^Name;Rating/ NAME ;ELO/; s/^Okafor, Chidi;1980/"Okafor,  Chidi ";1 980/; s/$/\r/' \
            "$club/players.csv"
        printf ';;;;\r\nTotal: 9;;;;\r\n'
    } >players.csv
    run 0 arbiter pairing players.csv --rounds 5 --initial-colour white -o open.trf
    pair "$club/round1.csv" --add "$club/late.csv"
    pair "$club/round2.csv" --bye Müller

    cp open.trf before.trf
    run 1 arbiter pairing open.trf "$club/round3.csv" --withdraw Petrov -o open.trf
    has err "round 3, board 4, O'Brien, Sean (7) – Novak, Eva (9)"
    cmp open.trf before.trf

    pair "$club/round3.csv" --withdraw Petrov --result 3.4=+/-
    pair "$club/round4.csv" --result 3.3=0-1
    arbiter standings open.trf "$club/round5.pgn" --to tsv >early
    pair "$club/round5.pgn" --no-pair
    run 0 arbiter standings open.trf --to tsv
    holds early <out
    rows out >table
    holds table <<'EOF'
1|4|García, Lucía|5|3|2|0|4|11|13|9.75
2|1|Ivanova, Anna|5|3|1|1|3.5|11.5|13.5|9.5
3|2|Okafor, Chidi|5|2|2|1|3|12|14|7.25
4|3|Müller, Jörg|3|1|1|1|3|9.5|12|7
5|5|Lindqvist, Per|5|2|1|2|2.5|12|14|6.5
6|7|O'Brien, Sean|4|1|1|2|2.5|11.5|13.5|6
7|10|Haddad, Samir|4|1|0|3|2|12.5|14.5|4
8|6|Tanaka, Yui|5|2|0|3|2|12|14.5|6
9|9|Novak, Eva|2|1|0|1|2|8|10|4
10|8|Petrov, Ilya|2|0|0|2|1|8|9|1
EOF
    run 0 arbiter standings open.trf --to trf
    grep -q "O'Brien.* 9 w +" out || fail "the forfeit is not in the report"
}

test_a_school_event_in_russian_draughts() {
    iconv -f utf-8 -t cp1251 >list.csv <<'EOF'
Первенство школы по шашкам;;
Фамилия;Имя;Класс
Алёшина;Вера;5А
Борисов;Глеб;5Б
Волкова;Даша;6А
Гусев;Егор;6А
EOF
    run 0 arbiter pairing list.csv --rules shashki --system round-robin --numbers list -o open.trf
    iconv -f utf-8 -t cp1251 >results.csv <<'EOF'
Тур;Белые;Чёрные;Результат
1;Борисов Глеб;Волкова Даша;0,5
2;Гусев Егор;Волкова Даша;0:2
3;Борисов Глеб;Гусев Егор;+/-
EOF
    # Two of these have moves. White overstepped the two minutes in the last.
    cat >games.pdn <<'EOF'
[Round "1"]
[White "Вера Алёшина"]
[Black "Егор Гусев"]
[Result "2-0"]

1. c3-d4 f6-e5 2. d4:f6 g7:e5 2-0

[Round "2"]
[White "Алешина Вера"]
[Black "Борисов Глеб"]
[Result "2-0"]

2-0

[Round "3"]
[White "Даша Волкова"]
[Black "Вера Алёшина"]
[Result "*"]

1. c3-d4 {[%emt 0:00:10]} b6-a5 {[%emt 0:00:10]} 2. g3-f4 {[%emt 0:02:01]} *
EOF
    arbiter validate games.pdn | arbiter clock | arbiter adjudicate >ruled.pdn
    cat >expected <<'EOF'
1|Алёшина, Вера|3|1500
2|Борисов, Глеб|2|500
2|Волкова, Даша|3|500
4|Гусев, Егор|2|0
EOF
    for event in open.trf list.csv; do
        run 0 arbiter standings "$event" results.csv ruled.pdn --tiebreaks none --to tsv \
            --fields rank,name,games,points
        rows out | holds expected
    done
    pair results.csv ruled.pdn --no-pair
    run 0 arbiter standings open.trf
    has out 'Russian draughts, shashki rules · points 500, 0, 0'
    same "$(tail -n 1 out)" '4 players, 6 games; first: Алёшина, Вера with 1500 points'
}

test_namesakes_come_back_by_number() {
    printf 'name,rating\nLi Wei,2000\nLi Wei,1900\nAnn,1800\nBob,1700\n' >list.csv
    run 0 arbiter pairing list.csv --rounds 3 --initial-colour white -o open.trf
    arbiter pairing open.trf --round 1 --to csv | tr -d '\r' |
        sed '1s/$/,result/; 2s/$/,0-1/; 3s/$/,0-1/' >sheet.csv
    run 0 arbiter standings open.trf sheet.csv --to tsv --fields no,name,points --tiebreaks TPN
    same "$(rows out | paste -sd ' ')" '2|Li Wei|1 3|Ann|1 1|Li Wei|0 4|Bob|0'
}

test_a_list_pasted_with_markdown_or_a_remark() {
    local fence='```'
    printf '%s\n' "${fence}csv" name,rating Ann,2000 Bob,1900 "$fence" 'Good luck' >list.csv
    run 0 arbiter pairing list.csv --rounds 1 --to tsv
    same "$(rows out | wc -l)" 1
    same "$(cut -d : -f 2 err)" 6
    printf '%s\n' '| name | rating |' '|---|--:|' '| Ann | 2000 |' '| Bob | |' >list.md
    run 0 arbiter pairing list.md --rounds 1 --to tsv
    same "$(rows out | wc -l)" 1
    empty err
    printf '%s\n' 'name;rating' 'Ann;2000' 'Bob;' ';' 'As of Monday;' >list.csv
    run 0 arbiter pairing list.csv --rounds 1
    has err "'As of Monday' stands alone under a gap"
    lacks err Bob
}
