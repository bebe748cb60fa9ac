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

# COLUMNS

Beside those of every per-game table: *moves* (the legal moves of the main line),
*start_fen* and *final_fen*. Without *--fields*, JSON has *moves* as a list, and
also *valid*, *tags* and *notes*.

# EXAMPLES

Clean up a file in place:

```
arbiter convert typed.pgn -o typed.pgn
```

Bare moves, a file a round:

```
arbiter convert --strip comments,variations --split round open.pgn -o rounds.zip
```

# SEE ALSO

*arbiter*(1), *arbiter-select*(1), *arbiter-validate*(1)
