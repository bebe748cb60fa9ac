# shellcheck shell=bash
# The weekend open of the organizers' guide, checked against its own sheets.

run_guide() {
    local command
    cp -r "$ROOT/docs/examples/weekend" .
    mkdir steps
    awk -v to=steps -f "$ROOT/tests/cli/manual_commands.awk" "$ROOT/docs/organizers.md"
    for command in steps/*.command; do
        run 0 bash "$command"
    done
}

# In half points, from the sheets of results and what the guide enters by hand. Byes are left out.
halves_in_games() {
    {
        tail -q -n +2 weekend/round?.csv | sed -E 's/^[0-9],"(.*)","(.*)",/\1\t\2\t/'
        printf '%s\t%s\t1-0\n' 'Nowak, Paul' 'Ruiz, Omar' 'Wong, Ravi' 'Burke, Felix'
    } | awk -F '\t' '{ won = $3 == "1-0" ? 2 : $3 == "1/2"; sum[$1] += won; sum[$2] += 2 - won }
        END { sum["Müller, Julia"]--; for (name in sum) print name "\t" sum[name] }' | sort
}

# The same from the standings, less the byes in the report files.
halves_in_standings() {
    local file
    for file in open/*.trf; do
        arbiter standings "$file" --withdrawn --to tsv --fields no,name,points | tail -n +2 |
            awk -F '\t' 'NR == FNR { if (/^001/) byes[substr($0, 5, 4) + 0] = 2 * gsub(/0000 - U/, "") + gsub(/0000 - H/, ""); next }
                { print $2 "\t" 2 * $3 - byes[$1] }' "$file" -
    done | sort
}

test_the_open_runs_from_the_entry_sheet_to_the_prize_list() {
    local round
    run_guide
    run 0 arbiter event open status --to tsv --fields section,players,paired,missing,next
    same "$(rows out | xargs)" 'Open|36|5|0|standings Major|44|5|0|standings Minor|39|5|0|standings'
    same "$(halves_in_standings)" "$(halves_in_games)"

    for round in 1 2 3 4 5; do
        arbiter pairing open --round $round --to tsv --fields board,white,black | tail -n +2 >boards
        same "$(cut -f 1 boards | grep . | sort | uniq -d)" ''
        same "$(grep Ivanova boards | cut -f 1)" 70
    done
    run 0 arbiter pairing open --section Minor --check

    arbiter event open players --to tsv --fields name,club >clubs
    arbiter pairing open --round 1 --to tsv --fields white,black >boards
    same "$(awk -F '\t' 'NR == FNR { club[$1] = $2; next } FNR > 1 && club[$1] == club[$2]' clubs boards)" ''

    run 0 arbiter standings open --prizes weekend/prizes.csv --share hort --to tsv --fields amount
    same "$(awk 'NR > 1 { sum += $1 } END { print sum }' out)" 1895
}

test_the_whole_weekend_can_be_undone() {
    run_guide
    arbiter event first new weekend/entries.csv --by section --rounds 5 --seed 1 -q 2>/dev/null
    while arbiter event open undo -q 2>err; do :; done
    has err 'there is nothing to undo'
    same "$(cat open/*.trf)" "$(cat first/*.trf)"
}

test_a_booked_bye_is_no_start_of_the_event_for_a_lookup() {
    run 0 arbiter event open new "$ROOT/docs/examples/weekend/entries.csv" --by section --rounds 5
    run 0 arbiter event open lookup "$ROOT/docs/examples/weekend/standard_rating_list.txt"
    lacks err 'after the start'
}
