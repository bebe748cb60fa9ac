# shellcheck shell=bash
# Tie-breaks against FIDE's checker, and the scores of real events through the main job.

main_job() {
    arbiter validate "$@" | arbiter clock | arbiter adjudicate
}

# The rows of a table on standard input, each after the name $1.
rows_of() {
    tail -n +2 | sed "s|^|$1\t|"
}

for event in "$DATA"/tiebreaks/*.trf; do
    name=$(basename "$event" .trf)
    codes=$(head -n 1 "${event%.trf}.tsv" | cut -f 2- | tr '\t' ,)
    awk -F '\t' -v OFS='\t' '{ for (i = 1; i <= NF; i++) if ($i == "-") $i = ""; print }' \
        "${event%.trf}.tsv" | rows_of "$name" >>values.expected
    arbiter standings "$event" --tiebreaks "$codes" --fields "no,$codes" --to tsv |
        rows_of "$name" | sort -k 2,2n >>values
    awk -v name="$name" '/^001/ { print name "\t" substr($0, 5, 4) + 0 "\t" substr($0, 86, 4) + 0 }' \
        "$event" >>places.expected
    arbiter standings "$event" --fields no,rank --to tsv | rows_of "$name" | sort -k 2,2n >>places
done
agree "tie-break values" values.expected values
agree "places under each event's own tie-breaks" places.expected places

events=$DATA/pgn/events
for games in "$events"/*.pgn; do
    name=$(basename "$games")
    main_job "$games" >"$name" 2>/dev/null
    arbiter standings "$name" --fields name,games,points --to tsv 2>/dev/null | rows_of "$name" >>scores
done
agree "scores of real events" <(tail -n +2 "$events/scores.tsv" | sort) <(sort scores)

olympiad='olympiad-2024-open.pgn'
team_fields=name,matches,games,match_points,game_points
agree "team scores of the Olympiad" <(tail -n +2 "$events/team-scores.tsv" | sort) \
    <(arbiter standings $olympiad --teams --fields $team_fields --to tsv 2>/dev/null |
        rows_of $olympiad | sort)

sample=$DATA/trf-wild/fide-sample-teams-trf25.trf
agree "match and game points of FIDE's sample team report" \
    <(awk -v OFS='\t' '/^310/ { print substr($0, 5, 3) + 0, substr($0, 55, 6) + 0, substr($0, 62, 6) + 0 }' "$sample") \
    <(arbiter standings "$sample" --teams --fields no,match_points,game_points --to tsv |
        tail -n +2 | sort -n)
# The later sample has the same totals, though it adds two records 299 and takes a bye from team 47.
sample=$DATA/trf-wild/fide-sample-teams-trf26.trf
agree "the same in the later sample, as far as its totals are up to date" \
    <(awk -v OFS='\t' '/^310/ && $2 != 47 { print substr($0, 5, 3) + 0, substr($0, 55, 6) + 0, substr($0, 62, 6) + 0 }' "$sample") \
    <(grep -v '^299' "$sample" | arbiter standings --teams --fields no,match_points,game_points --to tsv |
        tail -n +2 | awk '$1 != 47' | sort -n)

tar -xf "$DATA/swiss-other/teams.tar.xz"
for event in teams/*.trf; do
    codes=$(head -n 1 "${event%.trf}.tsv" | cut -f 2- | tr '\t' ,)
    awk -F '\t' -v OFS='\t' 'NR > 1 { for (i = 1; i <= NF; i++) $i += 0 } 1' "${event%.trf}.tsv" |
        rows_of "$event" >>team-values.expected
    arbiter standings "$event" --teams --tiebreaks "PTS,EDE,$codes" --fields "no,$codes" --to tsv |
        rows_of "$event" | sort -k 2,2n >>team-values
    awk -v name="$event" '/^310/ { print name "\t" substr($0, 5, 3) + 0 "\t" substr($0, 69, 3) + 0 }' \
        "$event" >>team-places.expected
    arbiter standings "$event" --teams --fields no,rank --to tsv | rows_of "$event" | sort -k 2,2n >>team-places
done
agree "team tie-break values" team-values.expected team-values
agree "team places under each event's own tie-breaks" team-places.expected team-places

# Swiss-Manager leaves the byes out. Each gave 1 match point and 3 game points.
crete() {
    arbiter standings "$DATA/sheets-wild/managers/sm_crete2024_teams.trf" --teams --team-bye 1,3 \
        --fields "$1" --to tsv 2>/dev/null | tail -n +2
}
agree "the first teams of the Cretan cup, as in its official table" \
    <(printf '%s\t%s\t%s\n' ΟΑΑΗ 11 24.5 ΟΑΧ 10 23.5 ΣΟΗ 9 25.5) \
    <(crete name,match_points,game_points | head -n 3)
# Each of the 7 rounds has 7 matches, worth 2 match points, and a bye.
agree "the byes and match points of the Cretan cup" <(echo 7 $((7 * (7 * 2 + 1)))) \
    <(crete byes,match_points | awk '{ byes += $1; points += $2 } END { print byes, points }')

agree "the tie-breaks of a round robin without rounds" <(echo WIN,DE,DSB) \
    <(arbiter standings --system round-robin "$DATA/pdn/russian/ussr1947.pdn" --rules fmjd --to tsv |
        head -n 1 | cut -f 9- | tr '\t' ,)

for name in candidates-2022.pgn tata-steel-masters-2025.pgn qatar-masters-2024.pgn; do
    arbiter standings "$name" --force -o report.trf 2>/dev/null
    arbiter standings "$name" --to tsv 2>/dev/null | cut -f 1,3- | sort >>direct
    arbiter standings report.trf --to tsv | cut -f 1,3- | sort >>reported
done
arbiter standings $olympiad --teams --force -o report.trf 2>/dev/null
arbiter standings $olympiad --teams --to tsv 2>/dev/null | cut -f 1,3- | sort >>direct
arbiter standings report.trf --teams --to tsv 2>/dev/null | cut -f 1,3- | sort >>reported
agree "tables of real events after a round trip through TRF" direct reported

agree "the draughts table" <(sort "$DATA/shashki/standings.tsv") \
    <(main_job --drop "$DATA/shashki/games.pdn" 2>/dev/null |
        arbiter standings --fields name,points --to tsv | sort)
