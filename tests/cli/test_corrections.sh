# shellcheck shell=bash
# The arbiter's changes to records: tags, aliases and rulings, with `convert` and `adjudicate`.

# Untidy on purpose: all of it must pass through.
games() {
    cat <<'EOF'
Harbour Cup, as typed

[White "Orlen, Mira"]   [Black "Dovan, Petr"]
[Round "1.1"]
[whiteelo "2100"]
[Result "0-1"]

1.f3 e5   {early} 2.g4?? (2.e4) Qh4  0-1

[White "Ivanov, Lev"]
[Black "Ivanov, Oleg"]
[Round "1"]
[Board "2"]
[BlackFideId "4100018"]
[Result "½-½"]

1.e4 e5 ½-½


[White "petr dovan"]
[Black "Ivanov, Lev"]
[Round "2.1"]
[Result "*"]

1.d4 *
EOF
}

# changes SED_SCRIPT TOOL OPTION...: in place, just that changes, and a second run changes nothing.
changes() {
    games >g.pgn
    run 0 arbiter "${@:2}" g.pgn -o g.pgn
    games | sed "$1" | holds g.pgn
    mv err said
    run 0 arbiter "${@:2}" g.pgn -o g.pgn
    games | sed "$1" | holds g.pgn
    has err 'nothing needed changing'
}

# refuses TEXT TOOL OPTION...
refuses() {
    games >g.pgn
    run 2 arbiter "${@:2}" g.pgn -o g.pgn
    has err "$1"
    lacks err '[corrected]'
    games | holds g.pgn
}

# chooses NUMBERS OPTION...
chooses() {
    games >g.pgn
    run 0 arbiter convert g.pgn --set-tag Mark=x --fields game,Mark "${@:2}"
    same "$(rows out | sed -n 's/|x$//p' | xargs)" "$1"
}

test_a_tag_is_set_corrected_or_removed_and_nothing_else() {
    changes 's/^\[Result.*/&\n[Site "Riga"]/' convert --set-tag site=Riga
    has said '3 of 3 games changed'
    changes 's/"2100"/"2105"/' convert -n 1 --set-tag WhiteElo=2105
    has said 'g.pgn:3:1: note: game 1 (Orlen, Mira – Dovan, Petr): whiteelo "2100" is now "2105"'
    changes '/^\[Board/d; /^\[whiteelo/d' adjudicate --remove-tag Board,WhiteElo
    has said 'Board "2" removed'
}

test_values_are_escaped() {
    changes 's/"Orlen, Mira"/"a \\"b\\" \\\\ = c]"/' convert -n 1 --set-tag $'White=a "b"\n\\ = c]'
    refuses 'not UTF-8' convert --set-tag $'Site=\xff'
    refuses 'the name of a tag' convert --set-tag 'a b=c'
    refuses 'NAME=VALUE' convert --set-tag Site
    refuses 'changed twice' convert --set-tag Site=a --remove-tag site
}

test_line_ends_and_packing_stay() {
    games | sed 's/$/\r/' | gzip >g.pgn.gz
    run 0 arbiter convert g.pgn.gz -n 3 --set-tag Site=Riga -o g.pgn.gz
    gunzip g.pgn.gz
    games | sed 's/^\[Result "\*"\]/&\n[Site "Riga"]/' | sed 's/$/\r/' | holds g.pgn
}

test_games_are_chosen() {
    chooses '1 3' -n 1,3
    chooses '2 3' --number 2-9
    chooses '1 2' --round 1
    chooses 2 --round 1.2
    chooses '1 3' --board 1
    chooses 2 --round 1 --board 2
    chooses '1 3' --player dovan
    chooses '2 3' --player 'Lev Ivanov'
    chooses 2 --player 'Ivanov, O.'
    chooses 2 --player 4100018
    chooses 3 --player 'Ivanov, Lev' --player Dovan
}

test_a_choice_that_fails_changes_nothing() {
    refuses 'no game has round 2, board 2' convert --set-tag A=b --round 2 --board 2
    refuses 'no game has number 9' convert --set-tag A=b -n 1,9
    refuses "did you mean 'Orlen, Mira'?" convert --set-tag A=b --player Orlin
    refuses "fits both 'Ivanov, Lev' and" convert --set-tag A=b --player Ivanov --round 1
    refuses 'this would change 2 games' convert --set-tag White=X --player Dovan
    refuses 'choose the games for --set-tag' convert --round 1
    run 2 arbiter convert g.pgn --set-tag A=b -n 9
    same "$(tail -n 1 out)" '%arbiter incomplete'
}

test_aliases_are_written_into_the_records() {
    changes 's/petr dovan/Dovan, Petr/' convert --alias 'Petr Dovan=Dovan, Petr'
    printf '\xef\xbb\xbf# names\r\nLev Ivanov = Ivanov, L\r\nIvanov, L\tIvanov, Leo\r\n' >names
    changes 's/Ivanov, Lev/Ivanov, Leo/' convert --aliases names
    changes '' convert --alias Nobody=Somebody
    has err "no player is spelled 'Nobody'"
    refuses 'in a circle' convert --alias A=B --alias B=A
    echo 'Lev Ivanov' >>names
    refuses 'names:4: error: an alias is written' convert --aliases names
}

test_a_ruling_is_recorded_and_stands() {
    changes '6s/.*/[Result "1-0"]\n[RecordedResult "0-1"]\n[Ruling "a \\"phone\\""]\n[Adjudication "ruling"]/
        8s/0-1/1-0/' adjudicate --round 1 --board 1 --ruling 'a "phone"' --result 1-0
    run 0 arbiter adjudicate g.pgn --check --fields recorded,result,reason
    same "$(rows out | head -n 1)" '0-1|1-0|ruling'
    arbiter adjudicate g.pgn | head -n 11 >ruled
    head -n 11 g.pgn | holds ruled
    arbiter convert g.pgn -n 1 --remove-tag Ruling 2>/dev/null >withdrawn
    run 0 arbiter adjudicate withdrawn --fields result,reason
    same "$(rows out | head -n 1)" '0-1|checkmate'
}

test_a_later_ruling_keeps_the_earlier() {
    games >g.pgn
    run 0 arbiter adjudicate g.pgn -n 2 --ruling phone --result 1-0 -o g.pgn
    run 0 arbiter adjudicate g.pgn -n 2 --ruling 'on appeal' --result 0-0 -o g.pgn
    run 0 arbiter adjudicate g.pgn --fields result,RecordedResult,Ruling,EarlierRulings
    same "$(rows out | sed -n 2p)" '0-0|½-½|on appeal|1-0: phone'
}

test_a_ruling_is_for_one_game_unless_all_are_asked_for() {
    refuses 'this would change 2 games' adjudicate --round 1 --ruling flood --result draw
    run 0 arbiter adjudicate g.pgn --round 1 --all --ruling flood --result draw --fields result,reason
    same "$(rows out | xargs)" '1/2-1/2|ruling 1/2-1/2|ruling *|unfinished'
    cp g.pgn h.pgn
    run 2 arbiter adjudicate g.pgn h.pgn -n 1 --ruling flood -q
}

test_a_ruling_needs_grounds_and_a_clear_result() {
    refuses '--result needs --ruling' adjudicate -n 1 --result 1-0
    refuses 'expected the grounds' adjudicate -n 1 --ruling ' '
    refuses 'expected a result' adjudicate -n 1 --ruling x --result '*'
    refuses 'no result that could stand' adjudicate -n 3 --ruling x
    games | sed 's/0-1/1-0/' | arbiter adjudicate 2>/dev/null >overruled.pgn
    run 2 arbiter adjudicate overruled.pgn -n 1 --ruling x -q
    has err 'recorded as 1-0 and adjudicated 0-1'
    run 0 arbiter adjudicate overruled.pgn -n 1 --ruling x --result 1-0
    lacks out RecordedResult
    has out 'Qh4  1-0'
}

test_a_ruling_is_spelled_as_the_game_spells_results() {
    printf '[GameType "20"]\n[Result "1-1"]\n\n1. 32-28 1-1\n\n' >d.pdn
    printf '[GameType "21"]\n[Result "*"]\n\n1. 11-15 *\n' >>d.pdn
    run 0 arbiter adjudicate d.pdn --all --ruling late --result 1-0 -o d.pdn
    has d.pdn '32-28 2-0'
    has d.pdn '11-15 0-1'
    run 0 arbiter adjudicate d.pdn --all --ruling absent --result -/+ -o d.pdn
    run 0 arbiter adjudicate d.pdn --fields result,played,Forfeit
    same "$(rows out | xargs)" '0-1|0|-/+ 0-1|0|+/-'
}

test_a_corrected_result_is_not_undone_by_adjudicate() {
    changes 's/½-½/1-0/' convert -n 2 --set-tag Result=1-0
    refuses 'expected a result' convert -n 2 --set-tag Result=won
    printf '[Result "1-0"]\n[RecordedResult "*"]\n[Adjudication "timeout"]\n\n1. e4 e5 1-0\n' >g.pgn
    arbiter convert g.pgn --set-tag Result=0-1 2>/dev/null >corrected.pgn
    run 0 arbiter adjudicate corrected.pgn --fields result,reason
    same "$(rows out)" '0-1|resignation'
}

test_convert_rewrites_too_when_a_form_is_asked_for() {
    games >g.pgn
    run 0 arbiter convert g.pgn --set-tag Site=Riga --strip comments
    has out '[Site "Riga"]'
    has out '1. f3 e5 2. g4'
    run 0 arbiter convert g.pgn --set-tag Round=7 --split round -o parts
    same "$(cat parts/* | grep -c 'Round "7"') $(find parts -type f | wc -l)" '3 1'
}

test_many_games_give_the_same_on_any_number_of_threads() {
    games | sed 1,2d >one
    awk '{ text = text $0 "\n" } END { for (i = 0; i < 5000; i++) print text }' one >g.pgn
    arbiter convert g.pgn --alias 'Lev Ivanov=Leo' -j 1 >first 2>said
    run 0 arbiter convert g.pgn --alias 'Lev Ivanov=Leo' -j 3
    sed 's/Ivanov, Lev/Leo/' g.pgn | holds out
    holds out <first
    holds err <said
    has err '10,000 of 15,000 games changed; the first 100 are listed'
}

test_an_alias_that_joins_two_opponents_gets_a_warning() {
    games >in.pgn
    run 0 arbiter convert in.pgn --alias 'Ivanov, Oleg=Ivanov, Lev' -o out.pgn
    has err 'warning: game 2 (Ivanov, Lev – Ivanov, Oleg): both players now have the same name'
    same "$(grep -c 'the same name' err)" 1
}

test_a_ruled_result_is_not_changed_as_a_tag() {
    printf '[White "A"]\n[Black "B"]\n[Result "1-0"]\n[Ruling "phone rang"]\n\n1. e4 1-0\n' >in.pgn
    run 2 arbiter convert in.pgn --set-tag Result=0-1 -o out.pgn
    has err "set by the ruling 'phone rang'; give another with --ruling TEXT --result RESULT"
    [ ! -e out.pgn ]
    run 0 arbiter convert in.pgn --set-tag Result=1-0
    run 0 arbiter convert in.pgn --set-tag Result=0-1 --remove-tag Ruling
    has out '[Result "0-1"]'
}

test_a_ruling_keeps_whether_the_game_was_forfeited() {
    printf '[White "A"]\n[Black "B"]\n[Result "1-0"]\n\n1. e4 1-0\n' >played.pgn
    run 0 arbiter convert played.pgn --ruling late --result +/-
    has out '[RecordedResult "1-0"]'

    printf '[White "A"]\n[Black "B"]\n[Result "*"]\n[GameType "20"]\n\n*\n' >game.pdn
    arbiter convert game.pdn --ruling late --result +/- -o game.pdn
    cp game.pdn forfeited.pdn
    arbiter convert game.pdn --ruling appeal --result 0-1 -o game.pdn
    arbiter convert game.pdn --ruling 'second appeal' --result 1-0 -o game.pdn
    run 0 arbiter adjudicate game.pdn --to tsv --fields result,played
    same "$(rows out)" '1-0|1'

    run 0 arbiter convert forfeited.pdn --remove-tag Ruling --set-tag Result=0-2
    lacks out Forfeit
}
