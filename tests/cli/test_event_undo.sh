# shellcheck shell=bash disable=SC2119
# Undo, the log, and changes that meet or are cut short.

# shellcheck source=tests/cli/organizer.sh
. "$ROOT/tests/cli/organizer.sh"

# random_verb: changes the event in one of many ways, or is refused.
random_verb() {
    local names=(Ann Bob Cid Dan Eve Fay Gil Hal) parts=(Open Minor) results=(1-0 0-1 1/2 +/-)
    local who=${names[RANDOM % 8]} round=$((RANDOM % 3 + 1)) rating=$((RANDOM % 1500 + 1000))
    case $((RANDOM % 15)) in
    0) arbiter event "$event" add "New $rating" rating=$rating --section "${parts[RANDOM % 2]}" ;;
    1) arbiter event "$event" edit "$who" rating=$rating ;;
    2) arbiter event "$event" remove "$who" ;;
    3) arbiter event "$event" move "$who" "${parts[RANDOM % 2]}" ;;
    4) arbiter event "$event" checkin "$who" ;;
    5) arbiter event "$event" checkin --close ;;
    6) arbiter event "$event" bye "$who" $round ;;
    7) arbiter event "$event" withdraw "$who" ;;
    8) arbiter event "$event" rejoin "$who" ;;
    9) arbiter event "$event" set city="Town $rating" ;;
    10) arbiter event "$event" penalty "$who" 0.5 ;;
    11) arbiter pairing "$event" --save ;;
    12) arbiter event "$event" swap "$who" "${names[RANDOM % 8]}" ;;
    13) arbiter event "$event" board "$who" $((rating / 20)) ;;
    *) arbiter event "$event" result $((RANDOM % 4 + 1)) "${results[RANDOM % 4]}" ;;
    esac
}

test_any_series_of_verbs_and_as_many_undos_gives_each_earlier_file() {
    local seed step count total=0
    for seed in 1 2 3 4; do
        rm -rf open e.trf
        event=e.trf
        if ((seed % 2)); then sections; else one_file; fi
        RANDOM=$seed count=0
        contents >version0
        for step in {1..30}; do
            random_verb >/dev/null 2>&1 || contents | cmp - "version$count" || fail "seed $seed, step $step"
            contents | cmp -s - "version$count" || { count=$((count + 1)) && contents >"version$count"; }
        done
        for ((total += count; count > 0; count--)); do
            change undo
            contents | cmp - "version$((count - 1))"
        done
        refused 'there is nothing to undo' undo
    done
    [ "$total" -gt 40 ] || fail "only $total changes were made"
}

test_undo_says_what_it_takes_back_and_goes_on_after_new_changes() {
    one_file
    cp e.trf first.trf
    change withdraw Ann
    change withdraw Bob
    change undo
    same "$(cat out)" 'taken back: before round 1: Bob (2) withdraws'
    has e.trf.bak 'Bob (2) withdraws'
    arbiter pairing e.trf --save
    change undo
    same "$(cat out)" 'taken back: round 1 is paired'
    change undo
    cmp e.trf first.trf
}

test_undo_refuses_a_file_that_was_changed_from_outside() {
    one_file
    change withdraw Ann
    echo '### a remark' >>e.trf
    refused 'changed by another program' undo
    change withdraw Bob
    change undo
    has e.trf '### a remark'
    refused 'changed by another program' undo
}

test_a_packed_event_is_restored_byte_for_byte() {
    one_file
    gzip -9 e.trf
    event=e.trf.gz
    cp e.trf.gz first.gz
    change withdraw Ann
    change undo
    cmp e.trf.gz first.gz
}

test_a_move_is_not_undone_in_one_of_its_sections() {
    sections
    change move Eve Open
    event=open/Open.trf
    refused 'the last change was to 2 sections' undo
}

test_the_log_says_who_changed_what() {
    USER=ann one_file
    USER=bob change withdraw Fay
    USER=bob change bye Eve 2
    USER=ann change undo
    USER='c d' arbiter pairing e.trf --save
    change log --to tsv --fields user,change
    same "$(rows out)" 'ann|the event is made, with 6 players
bob|before round 1: Fay (6) withdraws
ann|undo: round 2: Eve (5) has a half-point bye
c_d|round 1 is paired'
    cp e.trf copy.trf
    run 0 arbiter event copy.trf log --to tsv
    same "$(rows out)" '|||before round 1: Fay (6) withdraws'
}

test_commands_at_once_lose_no_change() {
    local i pids=()
    sections
    for i in {1..6}; do
        arbiter event open add "Folder $i" section=Open >/dev/null &
        pids+=($!)
        arbiter event open/Minor.trf add "File $i" >/dev/null &
        pids+=($!)
    done
    arbiter event open move Eve Open >/dev/null
    for i in "${pids[@]}"; do wait "$i"; done
    same "$(arbiter event open status --to tsv --fields players | tail -n +2 | xargs)" '11 9'
}

test_a_move_that_is_killed_leaves_the_player_in_one_section() {
    local call count parts=(Minor Open)
    needs strace
    sections
    for call in write fsync rename,renameat,renameat2 unlink,unlinkat; do
        for count in {1..8}; do
            local target=${parts[$(players name --section Minor | grep -c Eve)]}
            (ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e "inject=$call:signal=KILL:when=$count" \
                arbiter event open move Eve "$target" || true) >told 2>/dev/null
            same "$(players name | xargs -n 1 | sort | xargs)" 'Ann Bob Cid Dan Eve Fay Gil Hal'
            [ ! -s told ] || players name --section "$target" | grep -q Eve
            change set city="$call $count"
        done
    done
}

test_a_full_disk_changes_no_section_and_confirms_nothing() {
    sections
    contents >before
    (ulimit -f 0 && exec arbiter event open move Eve Open 2>&1) | cat >told || true
    lacks told 'moves to'
    contents | cmp - before
    has told 'write-failed'
    change move Eve Open
}
