arbiter-standings(1)

# NAME

arbiter-standings - scores, tie-breaks, ratings and crosstables

# SYNOPSIS

*arbiter standings* [_OPTION_...] [_EVENT_] [_GAMES_...]

# DESCRIPTION

Ranks the players or teams of an event. _EVENT_ is a tournament report file (TRF), a folder of
sections, or a list of players. _GAMES_ are PGN or PDN records, or tables with the columns *white*, *black* and *result*:
CSV, TSV, XLSX, or the rows of *arbiter adjudicate*. With a report file, they supply the results
that it lacks. The report file is only read.

Records count by their recorded results; run them through *arbiter adjudicate* first to have the
board and the clock decide. Games under different point systems get a table each. Players who are
level on everything share a rank. Unsound and unfinished games are listed under the table. If an
input is missing or incomplete, no table is written.

The output is *text*, *tsv*, *csv*, *json*, *html*, *xlsx*, or *trf*: the report for the federation.

# OPTIONS

*--tiebreaks* _LIST_
	Codes between commas, such as *BH/C1,BH,SB*, or *none*. The default is the event's own list,
	else a usual one for its system. Players: DE WIN WON BPG BWG REP KO STD PS TPN BH FB AOB SB KS ARO
	TPR PTP APRO APPO RTNG PUB LOTS. Draughts: SOL FSOL SOLP DSB SHM. Teams: MPTS GPTS MPvGP EMMSB EMGSB
	EGMSB EGGSB EDE EDET EDEB EDEBT EDEBB BC TBR BBE SSSC. Modifiers: /C1 /M1 /L+1 /P /F /R /U1400
	/K4 :MP :GP.

*--edition* *2026*|*2024*|*2009*|*plain*
	How unplayed rounds count in Buchholz and its kin. The default follows the event's first day;
	for draughts it is *plain*.

*--system* *swiss*|*round-robin*
	The kind of event, where the input does not say or says wrongly. Games without
	rounds get its usual tie-breaks. *dutch* and *double-round-robin* are taken too.

*--seed* _N_
	Draws the lots of the tie-break LOTS from _N_, in place of the event's seed.

*--points* _WIN,DRAW,LOSS_
	Scores every game so, whatever its rules, the event or the rows say.

*--round* _N_
	The standings after round _N_.

*--by* _TAG_
	A table for each value of a tag or column, such as *Event*.

*--category* _WHO_
	A table of *women*, *men*, *juniors*, *seniors*, *u14* (age), *s65*, *u2000* (rating),
	*1800-2100*, *unrated*, *federation=*_CODE_, *club=*_NAME_, any column of the entry sheet such
	as *class=5A*, or *all*. Conditions between commas must all hold. Repeat the option for more
	tables. A player without a FIDE rating goes by the national one.

*--section* _NAME_
	Only this section of a folder, or this table of *--by*.

*--withdrawn*
	Add the column *withdrawn*: the first round that a player or team misses
	after withdrawing.

*--drop-leavers*
	In a round robin, takes out who left before playing half of their games. Those games stay in
	the report file and in the ratings.

*--teams*
	Ranks the teams, from team tags or columns, a report file's team records, or the players' clubs.

*--primary* *match*|*game*
	The points that rank teams first.

*--match-points* _WIN,DRAW,LOSS_
	What a match is worth. The default is the event's, else 2,1,0 for teams. For
	players it is else sum, the points of the games.

*--games* _N_
	Players meet in matches of _N_ games. By default they do if most pairs play
	several games in one round. With 1, every game stands alone.

*--team-bye* _MATCH,GAME_
	The match points and game points of a team's bye. In an event that records no byes, it holds
	for a round without a match, if no other team could have had that round's bye.

*--board-prizes* *percentage*|*performance*
	Ranks the players of each board of a team event. The columns are *board*, *rank*, *name*,
	*team*, *rating*, *games*, *points*, *percent* and *performance*.

*--min-games* _N_
	The games over the board that a board prize needs.

*--best* _N_
	Ranks clubs by the points of their best _N_ players, in all sections of a folder. With
	*--season*, or several events of which one has no clubs, counts each player's best _N_ results.

*--season*
	Adds up each player's points in all the events. One person is found by id, else by name.

*--prizes* _FILE_
	Awards the prizes of a sheet with the columns *category*, *place* and *amount*, and perhaps
	*trophy*, *section* and *group*. The table has *rank*, *name*, *points*, *category*, *place*,
	*amount* and *trophy*. As *html* it is a paper with a column for signatures.

*--share* *tiebreak*|*equal*|*hort*|*uscf*
	How players who are level on points share their prizes. The default is *tiebreak*.

*--least-share* _AMOUNT_
	With *equal* or *hort*, the last of a tie drop out while the share is smaller.

*--prize-unit* _AMOUNT_
	Rounds shares down to this, in place of a cent.

*--crosstable*
	Shows every game: by opponent in a round robin, by round in a Swiss.

*--explain* [_PLAYER_]
	Shows what each round added to each tie-break, what was cut, and what separates the player from
	the neighbours. _PLAYER_ is a name or a part of one, a starting number or a FIDE id; with
	*--teams*, a team. With *--prizes* it shows the sharing, of all prizes if no _PLAYER_ follows.

*--ratings*
	Adds performance and rating change, by FIDE's rules for standard chess.

*--k-factor* _N_
	K for the players whose list gives none. The default is a guess from rating, title and age.

*--norms*
	Adds the title norms that were made. With *--explain*, gives a line for each condition.

*--paper* *norms*
	Writes a page to print, with a certificate (IT1) for each norm that was made. What the event
	does not tell is left blank. If there is none, the page and a warning say so.

*--player* _PLAYER_
	With *--paper norms*, only this player's certificates.

*--championship* *national*|*zonal*|*world-cup*|*international-teams*
	Norms follow the rules for such an event. The first two need no mix of federations, in a
	national one only for the host's players. The last two need 8 and 7 games.

*--host* _FEDERATION_
	The federation that registered the event, such as GER, in place of the report file's.

*--waive-federations*
	Norms need no mix of federations, whoever the player is.

*--force*
	Let *-o* replace an event even if rounds or results are lost. The previous
	event is always kept as _FILE_.bak.

*--alias* _SPELLING=NAME_, *--aliases* _FILE_
	Reads one name as another. _FILE_ has one alias a line.

*--column* _HEADING=FIELD_
	Reads a sheet's column as _FIELD_, such as *rating*, *name* or *result*; *ignore* leaves it
	out. A column's letter or number may stand for its heading. May be repeated.

*--any-event*
	Beside a report file, counts also the games that seem to be of another event, year or kind.

The options that all tools share are in *arbiter*(1).

# COLUMNS

*rank*, *no*, *name*, *games*, *wins*, *draws*, *losses*, *points*, then each tie-break under its
code. Games, wins, draws and losses are those over the board.

A season adds *E1*, *E2* and so on. Teams add *matches*, *match_points* and *game_points*; clubs add *players*; *--ratings* adds
*rating*, *rated_games*, *performance*, *k*, *change* and *new_rating*; *--norms* adds *norm*;
*--crosstable* adds *row* and a column for each round or opponent. Where several tables share a
header, *section*, *category* and *scoring* tell them apart. *--fields* can also pick *title*,
*federation*, *club*, *id*, *national_rating*, *national_id*, *sex*, *born*, *forfeit_wins*,
*forfeit_losses* and *byes*.

# EXAMPLES

```
arbiter validate rounds.zip | arbiter clock | arbiter adjudicate | arbiter standings
arbiter standings open.trf --crosstable -o open.html
arbiter standings open.trf --category all --category women --category u1600
arbiter standings open.trf --explain Ivanova
arbiter standings open.trf --prizes prizes.csv --share hort -o prizes.html
arbiter standings jan.trf feb.trf mar.trf --season --best 2
arbiter standings league.pgn --teams
arbiter standings games.pgn -o report.trf
```

# SEE ALSO

*arbiter*(1), *arbiter-pairing*(1), *arbiter-adjudicate*(1)
