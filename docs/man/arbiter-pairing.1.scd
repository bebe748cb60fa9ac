arbiter-pairing(1)

# NAME

arbiter-pairing - pair the next round of an event; explain and check past rounds

# SYNOPSIS

*arbiter pairing* [_OPTION_...] _EVENT_ [_GAMES_...]

*arbiter pairing --check* _EVENT_...

*arbiter pairing* [*--dutch*] _FILE_ *-p* [_OUT_] | *-c* [_ROUND_] | *-g* [_CONFIG_] *-o* _TRF_

# DESCRIPTION

*pairing* pairs a Swiss by the FIDE Dutch system of February 2026, a round robin
by the Berger tables, or a seeded knockout. _EVENT_ is a tournament report file
(TRF), or a list of players in CSV, TSV or XLSX. _GAMES_ are records or sheets
with the results that the event lacks. A missing result is refused with its board
named, except in a round robin.

The output is the wall list, as text, a table or *html*; blank *records*; a result
sheet (*xlsx*); or the event with its new round (*trf*). Nothing is saved unless
*--save* is given or *-o* names a report file. That keeps the previous event as
_FILE_.bak, and all earlier ones in the hidden file .arbiter-_FILE_.journal
beside it.

_EVENT_ may be a folder of sections, as *arbiter-event*(1) makes it. Then all
sections are paired, or none; one that has had its last round is passed over.
Players, boards and games are found in whichever section has them.

A _PLAYER_ is a starting number, a FIDE id, a name, or a part of a name that fits
only one player. In an event of teams, a team stands in its place.

With *--dutch*, *-p*, *-c*, *-g* or *-r*, or through a link called *javafo* or
*bbpPairings*, the tool takes the arguments of those programs and gives their
output. The exit status is then theirs too: 1 for no legal pairing, 3 for bad
arguments or a bad file, 4 past a limit, and 5 for a failed read or write.

# OPTIONS

## Setting up

The event keeps these, and its game and its rule set.

*--system* dutch|round-robin|double-round-robin|knockout|team-swiss|scheveningen|double-scheveningen|schiller
	How the event is paired. The default is dutch, and for teams team-swiss.

*--rounds* _N_
	How many rounds it has. A Swiss needs this.

*--info* _KEY_=_VALUE_
	The report's header: name, city, federation, start, end, dates, arbiter,
	deputy, control, type or code. The end may not be before the start.

*--points* _WIN_,_DRAW_,_LOSS_[,_BYE_]
	What results are worth, in place of the rule set's points. None may be worth
	more than a better one. Results that the event has are scored anew, with a
	warning and a line in its log.

*--tiebreaks* _LIST_
	The tie-breaks that *standings* uses.

*--seed* _N_
	Draw lots from _N_. By default the seed follows from the header and the
	players.

*--numbers* rating|lot|list
	How a list's players get their starting numbers. By default they keep those
	that the list has, or else get them by lot in a round robin and else by rating.

*--initial-colour* white|black
	The first player's colour in round 1, in place of a lot.

*--baku*
	Accelerate a Swiss by the Baku method.

*--accelerate* _PLAYERS_:_ROUNDS_=_POINTS_
	Give virtual points to a range of starting numbers, as in 1-40:1-2=1.

*--forbid* _A_:_B_
	Never pair these players. More may follow, after colons.

*--apart* _COLUMN_[:_LAST_ROUND_], *--keep-apart* _COLUMN_[:_LAST_ROUND_]
	In a Swiss of players, do not pair two who have the same value in a column of
	the list, such as club. Where that leaves no pairing, as few as possible meet,
	each pair with a warning. May be repeated; none ends all such rules.

*--games* _N_
	Pair players in matches of _N_ games, with colours alternating.

*--stages* _LIST_
	What a level knockout match and a play-off go on to, such as
	rapid:2,blitz:2,armageddon. The last may also be sudden-death; none is no stage.

*--boards* _N_
	Pair the teams of a list that has the columns team and board, on _N_ boards.

*--colours* _PATTERN_
	The first-named team's colours by board, such as BWWB. The default is WB, repeated.

*--primary* match|game
	The points that pair and rank teams first.

*--match-points* _WIN_,_DRAW_,_LOSS_
	What a match is worth. For teams the default is 2,1,0. For players it is sum,
	the points of the games.

*--team-bye* _MATCH_,_GAME_
	The match points and game points of a team's pairing bye. The default is a draw.

## Changing

Each change is logged in the event. Options with a value may be repeated.

*--add* _FILE_
	Enter the players of this list late.

*--withdraw* _PLAYER_
	Pair this player no more.

*--rejoin* _PLAYER_
	Take back a withdrawal, and the byes that are booked ahead.

*--bye* _PLAYER_[:_ROUND_[:half|zero|full]]
	Book a bye; by default half a point, in the next round.

*--lineup* _TEAM_[:_ROUND_]=_A_:_B_:_C_, *--lineup* _FILE_
	Who plays for a team, by board, with - for an empty one. The file has the
	columns team, board and name, and perhaps round.

*--result* _ROUND_._BOARD_=_RESULT_
	Enter or correct a result: 1-0, 0-1, 1/2, +/-, -/+, -/-, or \* for none.
	A game that is not rated is written as in *1-0 unrated*.
	Without _ROUND_, in the present round: the last that is paired, not counting
	those of a round robin that only hold a game played early. For teams, _BOARD_
	may be _MATCH_/_BOARD_.

	In a match of several games, _BOARD_/_GAME_ takes one result, with that game's
	White first. _BOARD_ takes them all, as in 1-0,1/2, with the first game's
	White first in each.

*--score* _ROUND_._MATCH_=_SCORE_
	Enter or correct a match by its score, such as 2.5-1.5; as forfeited,
	with +/-, -/+ or -/-; or take either out, with \*.

*--adjourned* _BOARD_
	Count this game as a draw, for pairing only.

*--advance* _PLAYER_
	Send this player on from a drawn knockout game.

*--play-off* _A_:_B_...
	After the last round, let up to eight players who are level play the stages
	for their places. The play-off counts as the round after the last.

*--pair* _A_:_B_
	Make a board on which _A_ has White; _B_ may be bye. This changes the last
	round while its games are out, and else sets a board of the next. It also
	gives the colours of a stage that has not begun.

*--unpair*
	Take back the last round or the play-offs, and pair nothing unless *--pair* is given.

*--no-pair*
	Only update the event. Results may still be out.

*--save*
	Keep the changed event: short for *-o* _EVENT_. A list of players and standard
	input need *-o*.

*--section* _NAME_
	Set up, change, pair, show or check only this section of a folder.

*--force*
	Replace an event, or take back a round, even if rounds or results are lost.

*--alias* _SPELLING_=_NAME_, *--aliases* _FILE_
	Read a name in _GAMES_ as that of a player. The file has an alias a line.

*--column* _HEADING_=_FIELD_
	Read a sheet's column as _FIELD_, such as *rating*, *name* or *result*; *ignore* leaves it
	out. A column's letter or number may stand for its heading. May be repeated.

*--any-event*
	Take also those of _GAMES_ that seem to be of another event, year or kind.

## Looking

*--round* _N_|all
	Show these rounds, and pair nothing. A round robin shows any of its rounds.
	A change that names no round, and would go to another than _N_, is refused.

*--by* board|name
	The order of the wall list.

*--teams*
	List the matches of a team event, and not their boards.

*--paper* slips|cards
	Write a page to print on A4 or Letter, and pair and change nothing. *slips*
	has a result slip for each game of the present round, or of *--round*.
	*cards* has a folding place card for each player, by number or *--by name*;
	with *--round* or *--by board*, for those who play, with their boards.

*--explain* _PLAYER_
	Show the player's brackets, who was ruled out and by which criterion, and
	the reason for the float and the colour.

*--check*
	Pair the rounds of each event anew, and list the boards that differ with the
	rule that they break. Exits with 1 if there are any.

The options that all tools share are in *arbiter*(1).

# COLUMNS

A row a board: *round*, *board*, *white_no*, *white*, *black_no* and *black*; the
last two are empty for a bye. *--fields* can add *result*, *white_rating*,
*black_rating*, and *white_score* and *black_score* from before the round.

For a folder of sections, *section* comes first.

With *--by name*, a row a player: *round*, *board*, *no*, *name*, *opponent_no*,
*opponent* and *colour*. *--fields* can add *result*, *rating*, *score*,
*opponent_rating* and *opponent_score*.

With *--check*, a row for each board that differs: *file*, the six columns of a
board, *expected* (the boards that the system gives its players), *rule* and
*fault*.

# EXAMPLES

An event from start to end:

```
arbiter pairing players.csv --rounds 5 -o open.trf
arbiter pairing open.trf --round 1 -o wall.html
arbiter pairing open.trf round1.pgn --bye Ivanova --save
arbiter pairing open.trf round5.pgn --no-pair --save
```

Correct a result, and pair the round that followed it again:

```
arbiter pairing open.trf --unpair --result 1.4=0-1 -o open.trf
arbiter pairing open.trf -o open.trf
```

# SEE ALSO

*arbiter*(1), *arbiter-standings*(1)
