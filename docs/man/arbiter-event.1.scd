arbiter-event(1)

# NAME

arbiter-event - make an event, and change its players, results and set-up in place

# SYNOPSIS

*arbiter event* [_OPTION_...] _FILE_ _VERB_...

# DESCRIPTION

_FILE_ is an event: a report file, or the folder of sections that *new --by*
made. A verb changes it in place and says what it changed, or else changes
nothing. No verb pairs a round; *arbiter-pairing*(1) does that.

A _PLAYER_ is a name, a part of one, a FIDE id or a starting number. It is looked
for in every section, and _SECTION_*:*_PLAYER_ looks in one.

# VERBS

*new* _PLAYERS_
	Make the event from an entry sheet, and book the byes that it asks for.

*status*
	Say what is done, what is missing, and which command comes next. An event
	that has left FIDE mode is named, with the round and the cause.

*players*
	List the players, with their booked byes and the other columns of the entry
	sheet.

*result* [_SECTION_*:*][_ROUND_*.*]_BOARD_ _RESULT_
	Enter or correct a result, as *--result* of *arbiter-pairing*(1) takes it:
	*1-0*, *0-1*, *1/2*, *1/2-0*, *0-1/2*, *0-0*, the forfeits *+/-*, *-/+* and
	*-/-*, *1-0 unrated*, *adjourned*, or \* for none. The board's number finds
	its section.

*result* _PLAYER_ *won*|*lost*|*drew* [_ROUND_]
	The same from one player's side. The forfeits are *won-by-forfeit*,
	*lost-by-forfeit* and *double-forfeit*.

*results* [_ROUND_]
	Enter the missing results with one key each: *1*, *0*, *=* or *5*; *+*, *-*
	and *f* for the forfeits; space or *s* skips, *b* goes back and *q* quits.
	Each is saved at once. In keys from a file or a pipe, blanks mean nothing.

*swap* _PLAYER_ _PLAYER_, *swap* _PLAYER_, *swap* _ROUND_*.*_BOARD_
	Exchange two players in the present round, or the colours of one game.

*board* _PLAYER_ _NUMBER_|*none*
	Seat a player at that board in every round. A game of the present round
	that has no result moves there.

*log*
	List who changed what.

*add* _NAME_ [_KEY_=_VALUE_...], *add* _SHEET_
	Enter a player, or those of a sheet who are not entered yet. *name=* may stand
	for _NAME_, and *id=* for _ID_.

*add* _NAME_|_ID_ *--list* _LIST_ [_KEY_=_VALUE_...]
	Enter a player as a rating list has them; the words go over what it says. A
	doubt is refused, with the candidates.

*edit* _PLAYER_ _KEY_=_VALUE_...
	Correct a player. The keys are *name*, *rating*, *id*, *title*, *federation*,
	*sex*, *born*, *club*, *k*, *national-rating*, *national-id*, *section* and any
	other column. *add* also takes *bye*.

*remove* _PLAYER_...
	Take players who were never paired off the list.

*move* _PLAYER_ _SECTION_
	Put a player in another section.

*checkin* [_PLAYER_...]
	Mark players as present for the next round. With none, list the absent.

*bye* _PLAYER_ [_ROUND_...] [*half*|*zero*|*full*]
	Book a bye: by default half a point, in the next round.

*withdraw* _PLAYER_..., *rejoin* _PLAYER_...
	Pair these players no more; or take that back, with their byes to come.

*set* _KEY_=_VALUE_...
	Change the set-up. A key is a set-up option without its dashes, such as
	*rounds* or *tiebreaks*; a key of *--info*, such as *name*, *city*, *dates*,
	*arbiter* or *control*; *schedule*; *round*_N_; or *first-board*.

*penalty* _PLAYER_ [*+*]_POINTS_ [_ROUND_] [_REASON_]
	Take points, or with *+* give them.

*undo*
	Take back the last change, byte for byte.

*lookup* _LIST_...
	Take ratings, K, titles, ids, federations, sexes and birth years from rating
	lists: FIDE's, in text or XML and zipped or not, or a federation's sheet.
	Players are matched by id, else by name with federation and birth year. The
	doubtful stay as they are, and are listed with the *edit* that settles each.

# OPTIONS

*--section* _NAME_
	Mean only this section.

*--by* _COLUMN_
	With *new*: make _FILE_ a folder, with a section for each value of the column.

*--all*
	With *checkin*: everybody is there.

*--close*, *--rest*
	With *checkin*: give the absent a zero-point bye in the next round.

*--drop*
	With *checkin*: remove the absent before round 1, and later withdraw them.

*--cancel*
	With *bye* or *checkin*: take it back.

*--list* _LIST_, *--from* _LIST_
	With *add*: a rating list to take the player from. So is *list=*_LIST_.

*--speed* *standard*|*rapid*|*blitz*
	Which ratings of a list count. The default follows from the time control.
	Rapid and blitz fall back on the standard rating.

*--system*, *--rounds*, *--info*, *--points*, *--tiebreaks*, *--seed*, *--numbers*
	With *new*: as in *arbiter-pairing*(1).

*--initial-colour*, *--baku*, *--accelerate*, *--forbid*, *--games*, *--stages*
	The same.

*--apart*, *--keep-apart*
	The same.

*--boards*, *--colours*, *--primary*, *--match-points*, *--team-bye*, *--column*
	The same.

The options that all tools share are in *arbiter*(1).

# EXAMPLES

```
arbiter event open new entries.xlsx --rounds 5 --by section
arbiter event open edit Petrof name='Petrov, Ivan' rating=1910
arbiter event open checkin --close
arbiter pairing open --save
arbiter event open players -o players.html
```

# SEE ALSO

*arbiter*(1), *arbiter-pairing*(1), *arbiter-standings*(1)
