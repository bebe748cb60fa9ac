# shellcheck shell=bash
# Small events for the tests of standings.

# game ROUND WHITE BLACK RESULT [TAG...]: a record without moves; each TAG is NAME "VALUE".
game() {
    printf '[Round "%s"]\n[White "%s"]\n[Black "%s"]\n[Result "%s"]\n' "${@:1:4}"
    [ $# -le 4 ] || printf '[%s]\n' "${@:5}"
    printf '\n%s\n\n' "$4"
}

# table ARGUMENT...: the rows of the standings, in ./cells.
table() {
    run 0 arbiter standings --to tsv "$@"
    rows out >cells
}

# Five players in three rounds of a Swiss, with byes, an absence and a forfeit.
swiss() {
    cat >swiss.csv <<'EOF'
round,white,black,result
1,Ann,Bob,1-0
1,Cyd,Dan,1-0
1,Eve,bye,
2,Cyd,Ann,1/2
2,Dan,Eve,1-0
2,Bob,bye,
3,Ann,Dan,1-0
3,Bob,Eve,+/-
EOF
}

round_robin() {
    cat >all.csv <<'EOF'
round,white,black,result
1,Ann,王小明,1-0
1,Юля,Dan,+/-
2,Юля,Ann,1/2
2,王小明,Dan,1-0
3,Ann,Dan,0-1
3,Юля,王小明,0-1
EOF
}

list() {
    cat >list.csv <<'EOF'
name,rating,sex,born,club
Ann,2100,w,1980,North
Bob,1900,m,2012,South
Cyd,1700,w,2013,South
Dan,1500,m,,North
Eve,,w,1950,North
EOF
}

# played ROUND WHITE BLACK RESULT EVENT MOVES
played() {
    printf '[Round "%s"]\n[White "%s"]\n[Black "%s"]\n[Result "%s"]\n[Event "%s"]\n\n' "${@:1:5}"
    printf '%s %s\n\n' "$6" "$4"
}
