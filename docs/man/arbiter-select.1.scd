arbiter-select(1)

# NAME

arbiter-select - keep the games that match; drop duplicates

# SYNOPSIS

*arbiter select* [_OPTION_...] [_FILE_...]

# DESCRIPTION

Passes on, byte for byte, the games that meet all the conditions. Text between
games is left out. To select nothing is no error.

A _PATTERN_ is a regular expression of *pcre2pattern*(3), aware of Unicode, which
may match anywhere in a value. One that takes more than 1,000,000 steps on a
value ends the run with status 2.

# OPTIONS

*--tag* _NAME_=_PATTERN_
	The tag matches; a missing tag is empty. If repeated, all must.

	With *>=*, *<=*, *>*, *<* or *!=* in place of *=*, the tag is compared with a
	number or a date: 'WhiteElo>=2000', 'Date<2024.06'. A missing value meets only
	*!=*, which also negates a pattern. If no game is selected, a note names a tag
	that no game has, and a pattern that looks like a comparison.

*--player* _PATTERN_
	*White* or *Black* matches. If repeated, all must.

*--result* _RESULT_
	The game has this result, however it is spelled. If repeated, any.

*--position* _FEN_
	The main line reaches this position. Only the fields that are given must
	agree, and never the move counters. If repeated, any.

*--kind* _KIND_
	The game is of this kind, as *--game* spells it. If repeated, any.

*--min-plies* _N_, *--max-plies* _N_
	The game has at least, or at most, _N_ legal half-moves.

*--sound*
	The game is sound.

*--unique*
	Keep only the first record of each game. Two records are one game when their
	moves are the same, in any notation, and their players, results, dates and
	rounds do not tell them apart. In doubt, both stay.

*-v*, *--invert*
	Keep the games that do not meet the conditions. With only *--unique*, keep
	the duplicates.

*-i*, *--ignore-case*
	Patterns match capitals and small letters alike.

*-F*, *--fixed-strings*
	Patterns are plain text.

The options that all tools share are in *arbiter*(1).

# COLUMNS

Those of every per-game table, with a row for each game that is selected.
*--fields* may also name *moves*.

# EXAMPLES

The games between two players:

```
arbiter select --player Orlen --player Tavish games.zip
```

Merge two collections:

```
arbiter select --unique old.pgn new.pgn -o all.pgn
```

# SEE ALSO

*arbiter*(1), *arbiter-convert*(1), *arbiter-replay*(1), *pcre2pattern*(3)
