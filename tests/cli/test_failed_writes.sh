# shellcheck shell=bash
# A write that fails, or a signal, leaves the old file, and never an output that looks whole.

# shellcheck source=tests/cli/forms.sh
. "$ROOT/tests/cli/forms.sh"

games() {
    awk -v count="$1" -v move="${2:-e5}" 'BEGIN {
        for (i = 0; i < count; i++) {
            printf "[Round \"%d\"]\n[White \"W%d\"]\n[Black \"B%d\"]\n", 1 + (i > 0), i, i
            printf "[Result \"1-0\"]\n\n1. e4 %s 1-0\n\n", move
        }
    }'
}

# within KIB COMMAND...: with files of at most that size.
within() {
    (ulimit -f "$1" && run 2 "${@:2}")
    has err '[write-failed]'
}

test_a_cut_workbook_is_not_saved() {
    local kib
    games 200 >a.pgn
    echo old >t.xlsx
    for kib in 1 8 20 40; do
        within $kib arbiter standings a.pgn -o t.xlsx
        echo old | holds t.xlsx
    done
    has err 'make room in TMPDIR'
}

test_every_form_of_output_reports_a_full_device() {
    local tool form
    games 2 >a.pgn
    for tool in validate replay clock adjudicate select convert standings; do
        for form in $(forms_of $tool); do
            run 2 arbiter $tool a.pgn --to "$form" -o /dev/full
            has err 'no space left on device [write-failed]'
        done
    done
}

test_failed_rejects_leave_both_files() {
    { games 1 && games 1 "Ke2 {$(printf '%09000d' 0)}"; } >a.pgn
    echo old | tee sound.pgn >bad.pgn
    within 8 arbiter validate a.pgn --rejects bad.pgn -o sound.pgn
    same "$(cat sound.pgn bad.pgn | xargs)" 'old old'
}

test_a_part_that_cannot_be_written_leaves_all_parts() {
    games 3 >a.pgn
    mkdir -p parts/round-2.pgn
    echo old >parts/round-1.pgn
    run 2 arbiter convert --split round a.pgn -o parts
    same "$(find parts -type f | paste -sd " ") $(cat parts/round-1.pgn)" 'parts/round-1.pgn old'
}

test_a_missing_temporary_folder_leaves_the_archive() {
    games 1 >a.pgn
    arbiter validate a.pgn -o a.zip
    cp a.zip before
    TMPDIR=$PWD/none run 2 arbiter adjudicate a.pgn -o a.zip
    has err TMPDIR
    cmp a.zip before
}

test_an_event_without_room_leaves_its_backup() {
    seq -f 'Player %g' 8 | sed '1i name' >players.csv
    seq -f 'Latecomer %g' 90 | sed '1i name' >late.csv
    arbiter pairing players.csv --rounds 4 -o e.trf
    arbiter pairing e.trf --result 1=1-0 --no-pair -o e.trf
    cat e.trf e.trf.bak >before
    within 4 arbiter pairing e.trf --add late.csv --no-pair -o e.trf
    cat e.trf e.trf.bak | holds before
}

test_a_journal_that_cannot_be_written_is_named() {
    seq -f 'Player %g' 4 | sed '1i name' >players.csv
    arbiter pairing players.csv --rounds 3 -o e.trf
    mkdir .arbiter-e.trf.journal
    run 0 arbiter pairing e.trf --result 1=1-0 --no-pair -o e.trf
    has err 'e.trf: warning: the event is saved, but its journal cannot be written'
}

# stop SIGNAL PID: and expects status 2.
stop() {
    local status=0
    kill -"$1" "$2"
    wait "$2" || status=$?
    same $status 2
}

test_a_signal_leaves_the_mark() {
    local signal form
    mkfifo live
    for signal in TERM INT HUP; do
        for form in records tsv csv json; do
            : >part
            env --default-signal arbiter adjudicate --to $form <live >>part 2>said &
            exec 3>live
            { games 2 && printf '[White "Cut"]\n\n1. e4\n'; } >&3
            await grep -q W1 part
            stop $signal $!
            exec 3>&-
            has said '[interrupted]'
            lacks part Cut
            same "$(tail -n 1 part)" '%arbiter incomplete'
            run 2 arbiter standings -o saved.csv <part
            has err '[incomplete-input]'
        done
    done
    [ ! -e saved.csv ] || fail 'the part was saved'
}

test_a_signal_in_mid_write_waits_for_whole_games() {
    local line pid
    games 100000 >a.pgn
    mkfifo checked
    arbiter validate -j 4 a.pgn >checked 2>said &
    pid=$!
    exec 4<checked
    read -r line <&4
    kill -TERM $pid
    { echo "$line" && cat <&4; } >part
    wait $pid || line=$?
    same "$line" 2
    same "$(tail -n 3 part | xargs -d '\n')" '1. e4 e5 1-0  %arbiter incomplete'
    cmp -n "$(head -n -1 part | wc -c)" part a.pgn
}

has_two_temporary_files() {
    [ "$(find to -name '.arbiter-*' | wc -l)" = 2 ]
}

test_a_signal_leaves_no_temporary_file() {
    mkdir to
    mkfifo live
    arbiter validate -o to/a.pgn --rejects to/bad.pgn <live 2>said &
    exec 3>live
    games 1 >&3
    await has_two_temporary_files
    stop TERM $!
    same "$(ls -A to)" ''
}

test_an_ignored_signal_stays_ignored() {
    mkfifo live
    env --ignore-signal=HUP arbiter validate <live >whole &
    exec 3>live
    games 1 >&3
    await grep -q W0 whole
    kill -HUP $!
    exec 3>&-
    wait $!
    games 1 | holds whole
}
