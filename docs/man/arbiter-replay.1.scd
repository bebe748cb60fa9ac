arbiter-replay(1)

# NAME

arbiter-replay - show positions: boards, FENs, diagrams, a viewer

# SYNOPSIS

*arbiter replay* [_OPTION_...] [_FILE_...]

*arbiter replay* [*--game* _KIND_] [*--fen* _FEN_] [*--perft* _N_]

# DESCRIPTION

Shows each position of a game's main line, as far as it is legal: as boards, or
as the rows of a table.

*--to svg* draws the last position of each game, for up to 1,000 games. *--to
html* writes one self-contained page to play through the games with the arrow
keys. It shows comments, variations, clocks, cards and ice, and marks an illegal
move where it stands.

# OPTIONS

*--ply* _N_
	Only the position after _N_ half-moves. 0 is the start, and *last* the end.
	The page opens there.

*--move* _MOVE_
	Only the position after that move, such as 23w or 23b.

*-n*, *--number* _N_
	Only game _N_ of each file.

*--flip*
	Show the board from Black's side.

*--notation* standard|long|uci|numeric, *--letters* _LANGUAGE_
	How moves are written; see *arbiter-convert*(1).

*--fen* _FEN_
	Show this position, and read no records.

*--perft* _N_
	Print the number of paths of _N_ half-moves from *--fen*, or from the start
	of *--game*.

*--divide*
	With *--perft*, give a count for each first move.

The options that all tools share are in *arbiter*(1).

# COLUMNS

Beside those of every per-game table, in a row a half-move: *ply*, *move* and
*fen* (after the move). A game with no legal move has one row.

With *--fen*: *kind* and *fen*. With *--perft* also *move*, *depth* and *nodes*.

# EXAMPLES

A diagram for the bulletin:

```
arbiter replay round3.pgn --number 2 --move 23b -o diagram.svg
```

A round for the club's web site:

```
arbiter adjudicate round3.pgn | arbiter replay -o round3.html
```

# SEE ALSO

*arbiter*(1), *arbiter-convert*(1), *arbiter-select*(1)
