# shellcheck shell=bash
# FIDE's checklist for tournament managers: what is warned of, what is noted, and what ends FIDE mode.

# shellcheck source=tests/cli/pairing.sh
. "$ROOT/tests/cli/pairing.sh"

# warned WORDS: standard error and the event's log both have them.
warned() {
    has err "$1"
    grep '^### arbiter log .*warning: ' e.trf | has - "$1"
}

is_in_fide_mode() {
    lacks e.trf 'left-fide-mode'
}

test_event_without_interventions_gets_no_warning() {
    {
        begin 8 --tiebreaks BH,SB --forbid 1:2 --baku --bye 3:2
        for _ in 1 2 3 4; do next_round; done
        arbiter standings e.trf -o e.trf
        arbiter pairing --check e.trf
    } >out 2>err
    lacks err warning
    lacks e.trf warning
    is_in_fide_mode
}

test_round_set_by_hand_is_compared_with_the_engine() {
    begin 8
    run 0 change --pair 1:6
    same "$(boards 1)" '1-6 5-2 3-7 8-4'
    warned "round 1, as set by hand, differs from the engine's on board 1 (order), board 2 (order); the engine pairs 1-5, 6-2"
    run 0 change --pair 1:5 --pair 6:2
    has err 'note: round 1, as set by hand, is what the engine pairs [manual-pairing]'
    is_in_fide_mode
}

test_board_set_before_pairing_is_compared_too() {
    begin 6
    run 0 next_round --pair 4:1
    has err '(C1) [irregular-pair]'
    warned "round 2, as set by hand, differs from the engine's on board"
    has e.trf '(C1)'
}

test_manual_board_warns_of_forbidden_pair_and_second_bye() {
    begin 7 --forbid 1:2
    run 0 change --pair 1:2
    has err 'forbidden'
    begin 7 --force
    run 0 next_round --pair 7:bye
    has err '(C2) [irregular-pair]'
    warned '(C2)'
}

test_third_colour_in_a_row_is_named() {
    begin 8
    next_round --pair 1:2
    run 0 next_round --pair 1:8
    warned 'Anna (1) has White in 3 games in a row'
}

test_colour_surplus_is_named() {
    begin 10 --rounds 6
    next_round --pair 1:2
    next_round --pair 3:1
    next_round --pair 1:4
    run 0 next_round --pair 1:5
    warned 'Anna (1) has White in 3 games more than the other colour'
}

test_colours_exchanged_in_a_round_robin_are_compared() {
    begin 4 --system round-robin --rounds 3 --numbers rating
    run 0 change --pair 4:1
    warned 'the engine pairs 1-4'
}

test_forbidden_pair_after_round_one_ends_fide_mode_for_good() {
    begin 8 --forbid 1:2:3
    run 0 change --forbid 3:1 --no-pair
    empty err
    run 0 change --forbid 1:4 --no-pair
    warned 'the event leaves FIDE mode, and cannot return to it'
    has err '[left-fide-mode]'
    has e.trf '### arbiter left-fide-mode 1 late-forbidden-pairs'
    next_round
    next_round
    run 0 change --result 1.1=0-1 --no-pair
    warned 'has been out of FIDE mode since round 1'
    change --unpair
    same "$(grep left-fide-mode e.trf)" '### arbiter left-fide-mode 1 late-forbidden-pairs'
}

test_keeping_apart_ends_fide_mode_only_if_it_is_new_after_the_start() {
    players 8 | sed '1s/$/,club/; 2,3s/$/,Rooks/' >clubs.csv
    arbiter pairing clubs.csv --rounds 4 --apart club:3 -o e.trf
    next_round --apart club:3
    change --apart club:2 --no-pair
    is_in_fide_mode
    run 0 change --apart club --no-pair
    has e.trf '### arbiter left-fide-mode 2 late-forbidden-pairs'
}

test_result_may_change_until_the_next_round_ends() {
    begin 8
    change --result 1.1=0-1 --no-pair
    run 0 change --result 1.1=1-0 --no-pair
    empty err
    next_round
    run 0 change --result 1.1=1/2 --no-pair
    warned 'a result of round 1 changes, and round 2 was paired with the old one'
    is_in_fide_mode
    next_round --result 1.1=1-0 --no-pair
    is_in_fide_mode
    run 0 change --result 1.1=0-1 --no-pair
    warned 'a result of round 1 changes after round 2 has ended'
    has e.trf '### arbiter left-fide-mode 2 old-result-changed'
}

test_adjourned_game_and_same_result_are_no_changes() {
    begin 6
    change --adjourned 1 --result 2=0-1 --result 3=1-0
    next_round
    run 0 change --result 1.1=1-0 --result 1.2=0-1 --no-pair
    empty err
    run 0 change --result '1.2=*' --no-pair
    has e.trf '### arbiter left-fide-mode 3 old-result-changed'
}

test_old_score_of_a_team_match_ends_fide_mode() {
    local team
    echo team,name >squads.csv
    for team in Oak Elm Ash Yew Fir Bay; do printf '%s\n' "$team,${team}1" "$team,${team}2"; done >>squads.csv
    arbiter pairing squads.csv --boards 2 --rounds 3 --seed 1 -o e.trf
    change --score 1.1=2-0 --score 1.2=2-0 --score 1.3=2-0
    change --score 2.1=2-0 --score 2.2=2-0 --score 2.3=2-0
    is_in_fide_mode
    run 0 change --score 1.1=1.5-0.5 --no-pair
    has e.trf '### arbiter left-fide-mode 3 old-result-changed'

    change --score 3.1=2-0 --score 3.2=2-0 --no-pair
    run 0 arbiter standings e.trf --teams
    has err 'these standings are not final'
    change --score 3.3=1-1 --withdraw Oak --no-pair
    run 0 arbiter standings e.trf --teams --to tsv --fields name,withdrawn
    lacks err 'not final'
    same "$(rows out | grep '|.')" 'Oak|4'
}

test_points_that_fide_rules_out() {
    run 0 begin 6 --points 3,2,0
    warned 'two draws give 4, and FIDE allows no more than the 3 of a win and a loss'
    run 0 begin 6 --points 1,0.5,0,2 --force
    warned 'the pairing bye gives 2, and FIDE allows no more than the 1 of a win'
    run 0 begin 6 --points 1,0.5,0,0.3 --force
    warned 'the pairing bye gives 0.3, and with the standard points FIDE allows only 1, 0.5 or 0'
    local points
    for points in 3,1,0 3,2,1 3,1,0,2 1,0.5,0,0.5 1,0.5,0,0; do
        run 0 begin 6 --points $points --force
        lacks err warning
    done
}

test_settings_that_change_after_the_start() {
    begin 6
    run 0 change --points 1,0.5,0 --rounds 4 --tiebreaks bh/c1,BH,SB --no-pair
    empty err
    run 0 change --points 3,1,0 --rounds 5 --tiebreaks SB --no-pair
    has e.trf 'log before round 2: points 3,1,0 in place of 1,0.5,0'
    warned 'the number of rounds changes from 4 to 5'
    warned 'the tie-breaks change from bh/c1,BH,SB to SB'
    run 0 arbiter standings e.trf --tiebreaks WIN -o e.trf
    warned 'the tie-breaks change from SB to '
}

test_own_acceleration_is_described_in_the_file() {
    run 0 begin 8 --accelerate 1-4:1-2=1
    warned 'the numbers 1 to 4 get virtual points in rounds 1 to 2'
}

test_second_half_bye_and_full_bye() {
    begin 6
    run 0 change --bye Anna:2 --bye Anna:2 --bye Anna:4:zero --no-pair
    empty err
    run 0 change --bye Anna:3 --bye Boris:2:full --no-pair
    warned 'Anna (1) now has 2 half-point byes'
    warned 'Boris (2) has a full-point bye in round 2, which FIDE has deprecated'
}

test_barred_player_keeps_the_bar_from_the_entry_sheet() {
    printf 'name,rating,half-byes\nAnna,2000,no\nBoris,1900,\nChen,1800,\n' >entries.csv
    arbiter event e.trf new entries.csv --rounds 3
    run 0 change --bye Anna:2:zero --bye Boris:2 --no-pair
    empty err
    run 0 change --bye Anna:3 --no-pair
    warned 'Anna (1) is barred from half-point byes, and has one in round 3'
}

test_late_entry_that_moves_frozen_numbers() {
    begin 10 --rounds 6
    next_round
    next_round
    printf 'name,rating\nThird,2350\n' >late.csv
    run 0 next_round --add late.csv
    empty err
    printf 'name,rating\nLast,1000\n' >late.csv
    run 0 change --add late.csv --no-pair
    empty err
    printf 'name,rating\nFourth,2360\n' >late.csv
    run 0 change --add late.csv --no-pair
    warned 'the entry of Fourth (2) moves the starting numbers from there on'
}

test_withdrawn_are_named_and_marked() {
    begin 6
    next_round --withdraw Dora
    run 0 arbiter standings e.trf
    has err 'withdrawn: Dora (4); --withdrawn marks them'
    run 0 arbiter standings e.trf --withdrawn
    lacks err withdrawn
    has out 'Out from'
    run 0 arbiter standings e.trf --to tsv
    lacks out withdrawn
    run 0 arbiter standings e.trf --to tsv --fields name,withdrawn
    same "$(rows out | grep '|.')" 'Dora|2'
}

test_standings_with_a_missing_result_are_not_final() {
    begin 6 --rounds 2
    change --adjourned 1 --result 2=0-1 --result 3=1-0
    run 0 arbiter standings e.trf
    lacks err 'not final'
    next_round --no-pair
    run 0 arbiter standings e.trf
    has err 'these standings are not final'
    run 0 arbiter standings e.trf --to trf
    has err 'these standings are not final'
    change --result 1.1=1-0 --no-pair
    run 0 arbiter standings e.trf
    empty err
}

test_buchholz_in_a_round_robin() {
    run 0 begin 4 --system round-robin --rounds 3 --tiebreaks SB,BH/C1
    warned 'the tie-break BH/C1 is a Buchholz, which FIDE rules out in a round robin'
    run 0 next_round
    empty err
    run 0 arbiter standings e.trf
    has err 'the tie-break BH/C1 is a Buchholz'
    run 0 arbiter standings e.trf --tiebreaks SB
    lacks err Buchholz
}

test_player_with_under_half_of_a_round_robin() {
    begin 6 --system round-robin --rounds 5 --numbers rating
    next_round
    run 0 arbiter standings e.trf
    lacks err 'under half'
    next_round --withdraw Emil
    run 0 arbiter standings e.trf
    has err 'Emil has left with under half of the games played'
    run 0 arbiter standings e.trf --drop-leavers
    lacks err 'under half'
}

test_lots_repeat_unless_the_seed_changes() {
    begin 10 --seed 5 --tiebreaks LOTS
    next_round
    arbiter standings e.trf --to tsv >first
    run 0 arbiter standings e.trf --seed 5 --to tsv
    holds out <first
    lacks err 'drawn anew'
    run 0 arbiter standings e.trf --seed 6 --to tsv
    has err 'the lots are drawn anew'
}

test_checker_reports_wrong_ranks() {
    begin 4 --rounds 1 --tiebreaks TPN
    next_round
    arbiter standings e.trf -o e.trf
    run 0 arbiter pairing --check e.trf
    empty err
    sed -i -E 's/^(001    1.{80})1/\12/; s/^(001    2.{80})2/\11/' e.trf
    run 0 arbiter pairing --check e.trf
    has err '2 ranks in the file are wrong; the first is that of Anna (1), who has 2, and is 1 by '
    sed -i '/^2[01]2 /d' e.trf
    run 0 arbiter pairing --check e.trf
    empty err
}

test_other_rules_get_no_fide_warnings() {
    local rules
    for rules in --game=russian --game=cardchess --rules=uscf --rules=lichess; do
        rm -f e.trf
        begin 8 "$rules" --points 3,2,0 --accelerate 1-4:1-2=1 2>err
        {
            next_round --forbid 1:8 --bye 2:3 --bye 2:4 --bye 3:3:full
            next_round --pair 1:7
            change --result 1.1=1/2 --tiebreaks SB --no-pair
        } 2>>err
        lacks err FIDE
        lacks err manual-pairing
        lacks e.trf warning
        is_in_fide_mode
    done
}

test_record_of_leaving_needs_its_cause() {
    begin 4
    echo '### arbiter left-fide-mode 2' >>e.trf
    run 2 change --no-pair
    has err 'expected a round, and why the event left FIDE mode'
}

test_verbs_pass_the_same_checks() {
    begin 8
    run 0 arbiter event e.trf swap Emil Farah
    warned "round 1, as set by hand, differs from the engine's on board 1 (order), board 2 (order)"
    next_round
    next_round
    run 0 arbiter event e.trf result 1.1 0-1
    warned 'the event leaves FIDE mode'
}

test_status_tells_when_and_why_fide_mode_ended() {
    begin 8
    run 0 arbiter event e.trf status
    lacks out FIDE
    run 0 arbiter event e.trf status --to tsv --fields fide_mode
    same "$(rows out)" 1
    run 0 arbiter event e.trf set forbid=Anna:Boris
    has err '[left-fide-mode]'
    run 0 arbiter event e.trf status
    has out 'since round 1, because forbidden pairs were added after round 1 was paired'
    run 0 arbiter event e.trf status --to tsv --fields fide_mode
    same "$(rows out)" 0
}

test_verb_refuses_a_barred_half_bye_unless_forced() {
    begin 6
    arbiter event e.trf edit Anna half-byes=no
    cp e.trf before.trf
    run 2 arbiter event e.trf bye Anna 2
    has err 'Anna (1) is barred from half-point byes by the field half-byes; --force'
    cmp e.trf before.trf
    run 0 arbiter event e.trf bye Anna 2 --force
    warned 'Anna (1) is barred from half-point byes, and has one in round 2'
    arbiter event e.trf edit Anna half-byes=yes
    run 0 arbiter event e.trf bye Anna 3
    lacks err barred
}
