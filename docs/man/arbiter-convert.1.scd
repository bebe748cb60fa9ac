arbiter-convert(1)

# NAME

arbiter-convert - rewrite records in a clean standard form, or in another format

# SYNOPSIS

*arbiter convert* [_OPTION_...] [_FILE_...]

# DESCRIPTION

Writes chess in PGN's export form and draughts as PDN 3.0, always with
*GameType*. No result is changed; in PDN a forfeit gets its score in *Result*,
and the tags *Termination* and *Forfeit*. What the standard cannot hold becomes a
comment, and text between games is left out. An unsound game is reported, and
keeps its moves as they were written.

A tournament report file gives a record without moves for each board. *--to trf*
writes a report file, from another or from games. *--to json* writes each whole
game as an object.

# OPTIONS

*--notation* standard|long|uci|numeric
	Write Nf3, Ng1-f3 or g1f3. In draughts, *long* gives the whole path of a
	capture, and *numeric* numbers the squares.

*--letters* _LANGUAGE_
	Write the piece letters of english, german, dutch, french, spanish,
	portuguese, polish, czech, hungarian, russian or ukrainian; or figurines. The
	record gets a *PieceLetters* tag.

*--strip* _LIST_
	Leave out *comments*, or only their *prose* or *clocks*; *variations*;
	*glyphs*; the *tags* beyond the standard seven that the game can be read
	and ruled without; or *all*. Cards always stay.

*--width* _N_
	Fill lines of moves to _N_ characters, 79 by default. 0 is one line.

*--split* _LIST_
	Write a file for each *round*, *event*, *kind* or value of a tag, or for a
	combination of up to three, into the folder or archive that *-o* names.

*--force*
	Let a report file replace an event even if rounds or results are lost.

The options that all tools share are in *arbiter*(1).

# CORRECTIONS

With these options, records keep every other byte, unless an option above asks
for a form. *-o* may name the input,
and standard error says what has changed.

*--set-tag* _NAME_=_VALUE_
	Add or correct a tag. May be repeated. A new *Result* also corrects the
	closing result.

*--remove-tag* _NAME_
	Remove a tag, or several between commas.

*--alias* _SPELLING_=_NAME_, *--aliases* _FILE_
	Write _NAME_ for a player who is spelled so, as *arbiter-standings*(1) would
	read it.

*--ruling* _TEXT_, *--result* _RESULT_
	Record your own decision, which *adjudicate* then lets stand. _RESULT_ has
	White's score first; without it the recorded result stands. The result as it
	came is kept in *RecordedResult*.

*-n*, *--number* _N_
	Choose game _N_ of its file, or several: 3,5-7.

*--round* _N_, *--board* _N_, *--player* _NAME_
	Choose games by these; a game must fit all that are given. *--player* may be
	given twice. A choice that fits no game is an error.

*--all*
	Allow a ruling, or a new *Result*, *White* or *Black*, for several games.

# COLUMNS

Beside those of every per-game table: *moves* (the legal moves of the main line),
*start_fen* and *final_fen*. Without *--fields*, JSON has *moves* as a list, and
also *valid*, *tags* and *notes*.

# EXAMPLES

Clean up a file in place:

```
arbiter convert typed.pgn -o typed.pgn
```

Correct a rating, and nothing else:

```
arbiter convert open.pgn --round 3 --board 2 --set-tag WhiteElo=2105 -o open.pgn
```

Bare moves, a file a round:

```
arbiter convert --strip comments,variations --split round open.pgn -o rounds.zip
```

# SEE ALSO

*arbiter*(1), *arbiter-select*(1), *arbiter-validate*(1)
