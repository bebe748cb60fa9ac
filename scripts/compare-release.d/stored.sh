# shellcheck shell=bash
# What users have stored: the release writes it, and the build that is being tried takes it up.
cp -r "$RELEASE"/docs/examples/* .

# An event in each system, with the records that only we write, and a result sheet for it.
take_up_event() {
    local event=$1.trf
    released pairing club/players.csv --seed 7 --info name=Cup "${@:2}" -o "$event" >/dev/null 2>&1 &&
        released pairing "$event" --round 1 -o "$1.xlsx" 2>/dev/null &&
        released pairing "$event" --no-pair --result 1.1=+/- -o "$event" 2>/dev/null ||
        return
    try "$1 as it was" arbiter pairing "$event" --no-pair --to trf
    try "$1 with its sheet" arbiter pairing "$event" "$1.xlsx" --no-pair --to trf
    try "$1 with results out" arbiter pairing "$event"
    released pairing "$event" --round 1 --to tsv | awk -F '\t' -v OFS='\t' '
        NR == 1 { print "round", "white", "black", "result" }
        NR > 2 && $6 != "" { print $1, $4, $6, NR % 3 ? "0-1" : "1-0" }' >"$1.tsv"
    try "$1 goes on" arbiter pairing "$event" "$1.tsv" -o "$event"
    try "$1 round 2" arbiter pairing "$event" --round all
    try "$1 explained" arbiter pairing "$event" --explain 3
    try "$1 checked" arbiter pairing "$event" --check
    try "$1 amended" arbiter pairing "$event" --no-pair --add club/late.csv --adjourned 1 -o "$event"
    try "$1 sheet" arbiter pairing "$event" --round 2 -o "$1-2.xlsx"
    try "$1 standings" arbiter standings "$event" --crosstable
    try "$1 not replaced" arbiter pairing club/players.csv --seed 1 "${@:2}" -o "$event"
    try "$1 files" show_files "$event" "$event.bak" "$1-2.xlsx"
}

take_up_event swiss --rounds 5 --bye 4:2:half --forbid 1:2 --tiebreaks BH/C1,SB || exit
take_up_event baku --rounds 6 --baku --points 2,1,0 --numbers lot || exit
take_up_event draughts --rounds 4 --game russian --rules fmjd || exit
take_up_event round-robin --system round-robin || exit
take_up_event double --system double-round-robin || exit
take_up_event knockout --system knockout || exit

# Records with our tags, and a rule set.
released rules fide | sed 's/^points *=.*/points = 3,1,0/' >own.rules
released validate --rules own.rules event slips.pgn flags.pgn card-chess.pgn 2>/dev/null |
    released clock --control 90m+30s 2>/dev/null | released adjudicate >ruled.pgn 2>/dev/null
released validate --repair slips.pgn >>ruled.pgn 2>/dev/null
for tool in validate clock adjudicate convert standings; do
    try "records $tool" arbiter $tool ruled.pgn
    try "records $tool as rows" arbiter $tool ruled.pgn --to tsv
done
try 'rule set' arbiter rules own.rules

# take_up_game NAME 'FIRST COMMANDS' 'FURTHER COMMANDS' OPTION...: commands are parted by commas.
take_up_game() {
    local format
    tr , '\n' <<<"$2" | released play "$1" --new --players Ada,Boris --seed 3 \
        --now 2026-03-01T10:00:00Z "${@:4}" >/dev/null 2>&1
    [ -s "$1" ] || return
    for format in text json; do
        cp "$1" "$1.$format"
        try "$1 $format" arbiter play "$1.$format" --to $format --now 2026-03-01T10:01:00Z \
            <<<"${3//,/$'\n'}"
        try "$1 $format, a day later" arbiter play "$1.$format" --to $format \
            --now 2026-03-02T10:01:00Z <<<$'board\nresign'
        try "$1 $format record" cat "$1.$format"
    done
}

take_up_game chess e4,e5 'Ke3,Nf3,moves,claim,draw,Nc6,time white +1m,hand,what,Bb5,board' \
    --game chess --control 5m+2s || exit
take_up_game mate f3,e5 g4,Qh4,a3 --game chess || exit
take_up_game chess960 '' 'moves,a4,draw,draw' --game chess960 || exit
take_up_game russian c3-d4,f6-e5 'a3-b4,moves,d4:f6,g7:e5,resign white' --game russian || exit
take_up_game international 32-28 '19-23,28x19,leave black 2026-03-01 2026-03-03' \
    --game international --control 3d/move || exit
take_up_game cards hand 'e4,hand,card 3,card 2,card 1,card swap,e4,d4,Nf3,moves,card scout,freeze a1,hand' \
    --game cardchess || exit

# open_room PROGRAM OPTION...: on loopback. Sets $room, $address, $white and $black.
open_room() {
    : >room.log
    "$1" play room.pgn --listen 0 "${@:2}" >room.log 2>&1 &
    room=$!
    until grep -q '^Black.*--seat .\{26\}' room.log; do kill -0 $room && sleep 0.05 || return; done
    address=$(sed -n 's/^White.*--join \([^ ]*\) .*/\1/p' room.log)
}

# visit PROGRAM CODE COMMAND...
visit() {
    printf '%s\n' "${@:3}" | timeout 60 "$1" play --join "$address" --seat "$2" --to json
}

# The release's seats and its client work with the room that is being tried.
open_room released --new --game chess --white Ada --black Boris --now 2026-03-01T10:00:00Z || exit
white=$(sed -n 's/^White.*--seat //p' room.log) black=$(sed -n 's/^Black.*--seat //p' room.log)
try 'room: our client' visit arbiter "$white" e4 e5
kill $room && wait $room
open_room arbiter --now 2026-03-01T10:00:05Z || exit
try 'room: black' visit released "$black" Nf3 e5 moves draw 'time black +1m'
try 'room: white' visit released "$white" board draw e6
kill $room && wait $room
try 'room: record' cat room.pgn
