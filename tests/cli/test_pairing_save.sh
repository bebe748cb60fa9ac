# shellcheck shell=bash
# pairing --save.

# shellcheck source=tests/cli/pairing.sh
. "$ROOT/tests/cli/pairing.sh"

test_save_is_short_for_the_events_own_name() {
    begin 6
    favourites_win
    cp e.trf other.trf
    cp e.trf before.trf
    arbiter pairing other.trf results.csv -o other.trf
    run 0 arbiter pairing e.trf results.csv --save
    empty out
    cmp e.trf other.trf
    cmp e.trf.bak before.trf
    same "$(boards 2)" '2-1 4-3 6-5'
}

test_an_event_is_saved_under_any_name() {
    begin 4
    gzip -c e.trf >e.trf.gz
    cp e.trf e.txt
    run 0 arbiter pairing e.trf.gz --result 1=1-0 --no-pair --save
    run 0 arbiter pairing e.txt --result 1=1-0 --no-pair --save -o ./e.txt
    change --result 1=1-0 --no-pair
    gunzip -c e.trf.gz | cmp - e.trf
    cmp e.txt e.trf
}

test_save_never_replaces_a_list() {
    players 4 >list.csv
    run 2 arbiter pairing list.csv --rounds 3 --save --force
    has err '-o EVENT.trf makes an event of it'
    players 4 | holds list.csv
}

test_save_needs_one_file_to_write_the_event_to() {
    begin 4
    cp e.trf before.trf
    run 2 arbiter pairing --no-pair --save <e.trf
    has err '--save cannot write to standard input'
    run 2 arbiter pairing e.trf --no-pair --save -o wall.html
    has err '--save is short for -o e.trf, and -o names another file'
    run 2 arbiter pairing e.trf --no-pair --save --to html --force
    has err '--save writes the event itself'
    run 2 arbiter pairing missing.trf --save
    [[ ! -e wall.html && ! -e missing.trf ]] || fail 'a file was made'
    cmp e.trf before.trf
}
