# shellcheck shell=bash
# What -o and --rejects may replace, and what they keep.

CLUB=$ROOT/docs/examples/club

game() {
    printf '[Round "1"]\n[White "%s"]\n[Black "%s"]\n[Result "1-0"]\n\n1. e4 %s 1-0\n\n' \
        "$1" "$2" "${3:-e5}"
}

two_games() {
    game Arvel Brisk
    game Corvin Dunmore
}

event() {
    printf 'name\nArvel\nCorvin\nBrisk\nDunmore\n' >players.csv
    arbiter pairing players.csv --rounds 3 --initial-colour white -o e.trf
    arbiter pairing e.trf --round 1 --to records | sed 's/\*/1-0/' >r1.pgn
}

# refused FILE COMMAND...: it fails, names the way out, and leaves the file alone.
refused() {
    cp "$1" before
    run 2 arbiter "${@:2}"
    has err --force
    cmp "$1" before
    [ ! -e "$1.bak" ] || fail "$1.bak was made"
}

# needs_force FILE COMMAND...
needs_force() {
    refused "$@"
    run 0 arbiter "${@:2}" --force
    cmp "$1.bak" before
    ! cmp -s "$1" before || fail "--force has not replaced $1"
    mv "$1.bak" "$1"
}

test_another_kind_of_content_needs_force() {
    event
    printf 'white,black,result\nArvel,Brisk,1-0\n' >r.csv
    needs_force r.csv standings r.csv -o r.csv
    needs_force r.csv standings r.csv --to trf -o r.csv
    needs_force r1.pgn pairing e.trf r1.pgn -o r1.pgn
    needs_force e.trf convert e.trf --to records -o e.trf
    needs_force r1.pgn validate r1.pgn --to tsv -o r1.pgn
    needs_force r1.pgn validate r1.pgn --suggest --to tsv -o r1.pgn
    cp r1.pgn games.txt
    needs_force games.txt replay games.txt -o games.txt
}

test_the_files_of_options_are_inputs() {
    event
    arbiter rules fide >club.rules
    echo 'Arwel=Arvel' >aliases
    echo '8/8/8/8/8/1k6/8/K7 w - - 0 1' >fens
    printf 'name\nEve\nFay\n' >late.csv
    needs_force club.rules validate r1.pgn --rules club.rules -o club.rules
    needs_force aliases standings r1.pgn --aliases aliases -o aliases
    needs_force fens adjudicate --fens fens -o fens
    needs_force late.csv pairing e.trf r1.pgn --add late.csv -o late.csv
    run 2 arbiter validate r1.pgn --rules club.rules --rejects club.rules
    has err 'which is an input'
}

test_an_input_is_known_under_any_name() {
    mkdir in other
    printf 'white,black,result\nArvel,Brisk,1-0\n' >r.csv
    ln -s r.csv soft.csv
    refused r.csv standings r.csv -o soft.csv
    refused r.csv standings soft.csv -o in/../r.csv
    # shellcheck disable=SC2094
    refused r.csv standings -o r.csv <r.csv
    ln r.csv hard.csv
    refused hard.csv standings r.csv -o hard.csv
    ln -s ../r.csv in/link.csv
    game Corvin Dunmore >in/1.pgn
    refused r.csv standings in -o r.csv
}

test_what_is_no_input_is_replaced_quietly() {
    event
    for name in t.csv t.html t.xlsx t.txt; do
        arbiter standings e.trf -o $name
        run 0 arbiter standings e.trf r1.pgn -o $name
        empty err
    done
    two_games >k.pgn
    cp r1.pgn other.pgn
    run 0 arbiter select --player Arvel k.pgn -o other.pgn
    empty err
    run 0 arbiter adjudicate k.pgn -o k.pgn
    empty err
    has k.pgn Adjudication
    same "$(find . -name '*.bak')" ''
}

test_an_archive_keeps_its_other_members() {
    needs zip unzip
    event
    zip -q x.zip r1.pgn e.trf
    needs_force x.zip validate x.zip -o x.zip
    needs_force x.zip convert x.zip -o x.zip
    needs_force x.zip validate r1.pgn -o x.zip
    needs_force x.zip standings e.trf --to csv -o x.zip
    needs_force x.zip convert --split round r1.pgn -o x.zip
    cp r1.pgn old.pgn.bak
    tar -cf y.tar r1.pgn old.pgn.bak
    needs_force y.tar validate y.tar -o y.tar
}

test_an_archive_of_records_may_be_replaced() {
    needs zip unzip
    game Arvel Brisk >1.pgn
    game Corvin Dunmore >2.pgn
    zip -q one.zip 1.pgn
    run 0 arbiter adjudicate one.zip -o one.zip
    empty err
    zip -q two.zip 1.pgn 2.pgn
    cp two.zip before
    run 0 arbiter validate two.zip -o two.zip
    cmp two.zip.bak before
    unzip -p two.zip | holds <(two_games)
    arbiter convert --split White 1.pgn -o parts.zip
    run 0 arbiter convert --split White 1.pgn 2.pgn -o parts.zip
    empty err
}

test_input_with_no_game_replaces_no_games() {
    two_games >k.pgn
    arbiter adjudicate k.pgn -o rows.csv
    needs_force k.pgn convert -o k.pgn </dev/null
    needs_force rows.csv adjudicate -o rows.csv </dev/null
    needs_force rows.csv standings -o rows.csv </dev/null
    needs_force k.pgn standings --to csv -o k.pgn </dev/null
    needs_force k.pgn replay --to html -o k.pgn </dev/null
    run 2 arbiter convert -o k.pgn <<<'<html><style>h1 {color: red}</style><h1>Not found</h1>'
    two_games | holds k.pgn
    echo 'a note' >notes.pgn
    run 0 arbiter convert -o notes.pgn </dev/null
    run 0 arbiter convert -o new.pgn </dev/null
    empty new.pgn
}

test_dropped_games_stay_in_the_backup() {
    two_games >k.pgn
    chmod 600 k.pgn
    run 0 arbiter select --player Nobody k.pgn -o k.pgn
    has err 'k.pgn: note: 2 games are left out, so the old file is kept as k.pgn.bak [backup]'
    empty k.pgn
    two_games | holds k.pgn.bak
    same "$(stat -c %a k.pgn.bak)" 600
    run 0 arbiter select --player Nobody k.pgn -o k.pgn
    two_games | holds k.pgn.bak
}

test_a_file_that_comes_through_a_pipe_is_kept_too() {
    two_games >k.pgn
    two_games | arbiter select --player Arvel -o k.pgn
    two_games | holds k.pgn.bak
}

test_a_backup_with_other_games_is_not_lost() {
    { two_games && game Eve Fay; } >k.pgn
    cp k.pgn all
    arbiter select -v --player Eve k.pgn -o k.pgn
    chmod 600 k.pgn
    ln k.pgn second-name
    run 0 arbiter select --player Arvel k.pgn -o k.pgn
    has err 'and the one before it as k.pgn.1.bak'
    cmp k.pgn.1.bak all
    two_games | holds k.pgn.bak
    same "$(stat -c '%a %h' k.pgn.bak)" '600 1'
}

test_backups_of_a_growing_collection_do_not_pile_up() {
    game Arvel Brisk >all.pgn
    for name in Corvin Eve Gil; do
        { game Arvel Brisk && game $name Dunmore d5; } >new.pgn
        arbiter select --unique all.pgn new.pgn -o all.pgn
    done
    same "$(echo ./*.bak)" ./all.pgn.bak
}

test_a_backup_is_not_written_through_a_link() {
    two_games >k.pgn
    echo mine >notes
    ln -s notes k.pgn.bak
    arbiter select --player Arvel k.pgn -o k.pgn
    echo mine | holds notes
    two_games | holds k.pgn.bak
}

test_a_folder_is_read_without_its_outputs() {
    mkdir in
    game Arvel Brisk >in/1.pgn
    game Corvin Dunmore Ke2 >in/2.pgn
    for _ in 1 2; do
        run 1 arbiter validate in -o in/all.pgn --rejects in/bad.pgn
        game Arvel Brisk | holds in/all.pgn
        same "$(grep -c White in/bad.pgn)" 1
    done
    rm in/2.pgn in/bad.pgn
    game Arvel Brisk 'e5 2. Nf3' >in/1.pgn
    game Eve Fay >in/3.pgn
    run 0 arbiter validate in -o in/all.pgn
    empty err
    cat in/1.pgn in/3.pgn | holds in/all.pgn
    for _ in 1 2; do
        arbiter convert --split round in/ -o in/parts
        same "$(grep -c White in/parts/*)" 4
    done
}

test_a_report_in_a_folder_follows_its_games() {
    local tool name
    mkdir in
    game Arvel Brisk >in/1.pgn
    while read -r tool name; do
        rm -f in/2.pgn
        arbiter "$tool" in -o "in/$name"
        game Corvin Dunmore | sed '/Round/s/1/2/' >in/2.pgn
        run 0 arbiter "$tool" in -o "in/$name"
        arbiter "$tool" in/1.pgn in/2.pgn -o "$name"
        cmp "in/$name" "$name"
        rm "in/$name"
    done <<'END'
standings t.csv
standings t.json
standings t.txt
standings t.html
standings t.xlsx
adjudicate t.tsv
validate t.txt
END
    same "$(find . -name '*.bak')" ''
}

test_an_input_in_a_folder_is_not_taken_for_an_old_output() {
    mkdir in
    game Arvel Brisk >in/1.pgn
    game Corvin Dunmore >in/2.pgn
    printf 'white,black,result\nEve,Fay,1-0\n' >in/r.csv
    needs_force in/r.csv standings in -o in/r.csv
    needs_force in/2.pgn standings in --to csv -o in/2.pgn
    run 0 arbiter validate in -o in/2.pgn
    has err 'an output in a folder is not read, and the new one lacks 1 game of it'
    game Corvin Dunmore | holds in/2.pgn.bak
}

test_drop_replaces_its_own_output_in_a_folder_and_no_other_games() {
    mkdir in
    game Arvel Brisk >in/1.pgn
    game Corvin Dunmore Ke2 >in/2.pgn
    for _ in 1 2; do
        run 1 arbiter validate --drop in -o in/all.pgn
        game Arvel Brisk | holds in/all.pgn
    done
    needs_force in/2.pgn validate --drop in -o in/2.pgn
}

test_rejects_of_an_earlier_run_are_kept() {
    { game Arvel Brisk && game Corvin Dunmore Ke2; } >k.pgn
    run 1 arbiter validate k.pgn --rejects bad.pgn -o k.pgn
    run 0 arbiter validate k.pgn --rejects bad.pgn -o k.pgn
    has bad.pgn.bak Corvin
    run 2 arbiter validate k.pgn --rejects ./new.pgn -o new.pgn
    has err 'the same file'
    run 2 arbiter validate k.pgn --rejects out
    has err 'standard output'
}

test_a_part_does_not_destroy_the_file_that_is_split() {
    { game Arvel Brisk && game Corvin Dunmore | sed '/Round/s/1/2/'; } >round-1.pgn
    cp round-1.pgn before
    run 0 arbiter convert --split round round-1.pgn -o .
    cmp round-1.pgn.bak before
}

test_blank_records_do_not_destroy_played_games() {
    event
    game Arvel Brisk >played.pgn
    run 0 arbiter pairing e.trf --round 1 -o played.pgn
    game Arvel Brisk | holds played.pgn.bak
    cp r1.pgn before
    run 0 arbiter pairing e.trf --round 1 -o r1.pgn
    cmp r1.pgn.bak before
}

test_blank_records_give_way_to_those_of_the_next_round() {
    event
    arbiter pairing e.trf --round 1 -o blank.pgn
    run 0 arbiter pairing e.trf r1.pgn -o blank.pgn
    empty err
    has blank.pgn '[Round "2'
}

test_a_page_in_a_folder_adds_no_games() {
    mkdir in
    two_games >in/1.pgn
    arbiter standings in --to tsv >table
    arbiter standings in --crosstable -o in/table.html
    arbiter replay in/1.pgn -o in/viewer.html
    run 0 arbiter standings in --to tsv
    holds out <table
    run 0 arbiter validate in
    two_games | holds out
    has err 'in/viewer.html: warning: this is a web page'
    { echo '<html><script></script><pre>' && game Eve Fay; } >in/saved.html
    run 0 arbiter validate in
    has out Eve
}

test_a_table_does_not_destroy_a_sheet_of_results() {
    event
    printf 'Runde;Weiß;Schwarz;Ergebnis\n1;Arvel;Brisk;1-0\n' | tee r.csv >before
    run 0 arbiter standings -o r.csv < <(cat before)
    has err 'this file has results of games'
    cmp r.csv.bak before
    cp before r1.csv
    run 0 arbiter pairing e.trf --round 1 -o r1.csv
    cmp r1.csv.bak before
    run 0 arbiter standings e.trf -o r1.csv
    empty err
}

test_an_event_in_an_archive_keeps_the_members_that_are_not_read() {
    needs zip
    event
    cp e.trf e.trf.bak
    zip -q e.zip e.trf e.trf.bak
    needs_force e.zip pairing e.zip r1.pgn --to trf -o e.zip
}

test_the_backup_of_an_event_is_as_private_as_the_event() {
    event
    echo old >e.trf.bak
    chmod 644 e.trf.bak
    chmod 640 e.trf
    arbiter pairing e.trf r1.pgn -o e.trf
    same "$(stat -c %a e.trf e.trf.bak | xargs)" '640 640'
}

test_a_rule_set_may_be_rewritten() {
    { echo '# ours' && arbiter rules fide; } >club.rules
    run 0 arbiter rules club.rules --set points=3,1,0 -o club.rules
    has club.rules.bak '# ours'
    rm club.rules.bak
    needs_force club.rules rules club.rules --keys -o club.rules
}

test_nothing_is_appended_to_an_input() {
    local words
    two_games >k.pgn
    game Eve Fay >other.pgn
    for words in 'validate k.pgn' 'convert other.pgn k.pgn' 'clock <k.pgn' 'select --bad k.pgn'; do
        run 2 sh -c "arbiter $words >>k.pgn"
        two_games | holds k.pgn
    done
}

test_the_engines_command_line_replaces_only_its_own_files() {
    printf 'PlayersNumber=6\nRoundsNumber=3\n' >settings
    arbiter pairing --dutch -g settings -o random.trf -s 1
    run 0 arbiter pairing --dutch -g settings -o random.trf -s 2
    empty err
    has random.trf 'seed 2'
    cp "$CLUB/final.trf" real.trf
    run 3 arbiter pairing --dutch -g settings -o real.trf -s 1
    has err --force
    run 3 arbiter pairing --dutch random.trf -c -l real.trf
    cmp real.trf "$CLUB/final.trf"
    run 3 arbiter pairing --dutch -g settings -o settings
    has settings PlayersNumber
    run 0 arbiter pairing --dutch -g settings -o real.trf -s 1 --force
    cmp real.trf.bak "$CLUB/final.trf"
}
