arbiter-validate(1)

# NAME

arbiter-validate - check every move, and mark the games that are not sound

# SYNOPSIS

*arbiter validate* [_OPTION_...] [_FILE_...]

# DESCRIPTION

*validate* plays through every game, variations too, and checks that the record
agrees with itself.

A game is unsound when its main line has an illegal, ambiguous, unreadable or
null move, when its set-up is impossible, or when it is a game that Arbiter does
not know. It is named on standard error, gets the tag *Unsound*, and goes on
with its recorded result: a typing slip must not cost a player the point.

All else is a warning: a bad move in a variation, stray words, a result that
contradicts the board, a bad date. Mere spelling is silent. Sound games in UTF-8
come out byte for byte as they went in.

# OPTIONS

*--strict*
	Report mere spelling too, and make every warning an error. The exit status
	is then 1, but such a game is still sound, and is neither marked nor dropped.

*--drop*
	Leave unsound games out of the records. It refuses an *-o* that names an
	input, since the games would be lost.

*--rejects* _FILE_
	Move unsound games to _FILE_. If it had other games, they stay in _FILE_.bak.

*--suggest*
	List the likeliest small edits that would make each unsound game legal, best
	first, in a table.

*--repair*
	Apply such an edit where it is clearly the best. What was written stays in
	a comment, and a tag marks the game. A sound game is never touched.

The options that all tools share are in *arbiter*(1).

# COLUMNS

Beside those of every per-game table:

*valid*
	1 if the game is sound, else 0.

*code*, *message*
	Why it is not; under *--strict*, else its first error.

*plies*, *final_fen*
	The legal half-moves of the main line, and the position after them.

*verdict*
	The words of the text report. Only when *--fields* names it.

With *--suggest*, a row is a candidate, and its own columns are these:

*rank*, *chance*
	Its place, from 1, and the estimated chance, from 0 to 1, that it is what
	was played.

*edit*, *moves*
	The edit in words, and the whole mended main line.

# EXAMPLES

Check a round:

	arbiter validate round1.pgn

Part the sound games from the rest:

	arbiter validate games.zip --rejects unsound.pgn -o sound.pgn

# SEE ALSO

*arbiter*(1), *arbiter-replay*(1), *arbiter-adjudicate*(1)
