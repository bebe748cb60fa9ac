arbiter-adjudicate(1)

# NAME

arbiter-adjudicate - decide each game's result under the rules in force, and say why

# SYNOPSIS

*arbiter adjudicate* [_OPTION_...] [_FILE_...]

*arbiter adjudicate* [_OPTION_...] *--fen* _FEN_ | *--fens* _FILE_

*arbiter adjudicate* [_OPTION_...] *--flag* _SIDE_ _POSITION_

# DESCRIPTION

The earliest ending on the board or on the clock wins over the recorded result.
Flag falls are found from the record's times, so *arbiter-clock*(1) need not run
first. A forfeit, a result with a *Ruling* tag and the result of an unsound game
stand. A win with no other cause is a resignation, and a draw an agreement. What
the evidence does not decide overrules nothing.

In records it sets *Result* and the closing result, writes the reason as
*Adjudication*, and keeps a result that it changed in *RecordedResult*, from
which a later run starts. Moves after the end stay.

# OPTIONS

*--check*
	Exit with 1 if a recorded result is overruled. Giving a result to a game that
	had none is no overruling.

*--claim* threefold|fifty-moves|endgame-limit|any
	Rule on a claim of a draw. A correct one draws the game and is kept in the
	*Claim* tag; a wrong one gets a warning. _endgame-limit_ is any of a draughts
	federation's counts.

*--move* _MOVE_
	The move that the claimant is to make, such as 23w or 23b. The default is the
	one that is due at the end of the record.

*--announce* _MOVE_
	What the claimant wrote down, such as Ng8. The default is the move that the
	record has there.

*--now* _TIME_
	Judge the clocks of games with no result as of _TIME_, in ISO 8601.

*--syzygy* _DIR_
	Settle unfinished games of chess from the Syzygy tables in _DIR_. Join several
	folders with colons.

*--fen* _FEN_
	Say who can still mate in this position, even if no game can reach it. May be
	repeated.

*--fens* _FILE_
	The same for a file with one FEN a line; - is standard input.

*--pieces* _LIST_
	The same for a list of pieces, which *--fen* and *--fens* take too:
	'Kg1 Nf3 a2 / Ke8 h7', 'White: Kg1; Black: Ke8' or 'wKg1 bKe8'. In draughts,
	'31 K45 / 5'.

*--flag* white|black
	That side's flag fell in the position: give the result, the article and a
	mating line, in any game. That side is on move unless the position says
	otherwise. Material without squares, 'K+N vs K+Q', is answered only if the
	squares cannot matter.

*--budget* _NODES_
	How many positions each search for a mate may try. The default is 1000000.

The options that all tools share, and the exit statuses, are in *arbiter*(1).

# CORRECTIONS

With these options, records keep every other byte, and no game is judged. *-o* may name the input,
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
	With *--claim*, the claim is in that one game.

*--round* _N_, *--board* _N_, *--player* _NAME_
	Choose games by these; a game must fit all that are given. *--player* may be
	given twice. A choice that fits no game is an error.

*--all*
	Allow a ruling, or a new *Result*, *White* or *Black*, for several games.

# COLUMNS

Beside those of every table of games:

*recorded*, *result*
	The result as it came, and the ruling.

*reason*
	checkmate, stalemate, dead-position, fivefold, seventy-five-moves, threefold,
	fifty-moves, no-pieces, no-moves, quiet-plies, endgame-limit, timeout,
	timeout-unwinnable, resignation, resignation-unwinnable, agreement, forfeit,
	ruling, tablebase, unsound or unfinished.

*end_ply*
	The half-moves that had been played when the game ended.

*article*
	In the rule set's book. One that starts with H is a house rule.

*white_points*, *black_points*
	Empty for a game with no result.

*Event*, *Date*, *WhiteFideId*, *BlackFideId*, *WhiteElo*, *BlackElo*, *WhiteTeam*, *BlackTeam*, *WhiteFmjdId*, *BlackFmjdId*
	Those tags, by which *standings* tells events and players apart.

*WhiteTitle*, *BlackTitle*, *WhiteFed*, *BlackFed*, *WhiteCountry*, *BlackCountry*, *WhiteRating*, *BlackRating*, *EventDate*, *Site*, *Section*, *Board*
	The other tags that *standings* reads, for ratings, norms, teams and its heading.

*rules*
	The rule set and settings that the game names or was given, as in the tag *Rules*.

*game_key*
	One word made from the moves, the starting times and the ids, by which *standings*
	tells a second game from a second report of the same game. Its form may change.

Only when *--fields* names them:

*overruled*
	The recorded result, if it was overruled.

*end_move*, *grounds*
	The last move that counts, and the ruling in words.

*proof*
	After a loss on time, a line by which the winner could have mated.

For positions:

*fen*, *white_can_mate*, *black_can_mate*
	The position as given, and 1, 0, or ? where undecided.

*white_proof*, *black_proof*
	A mating line in UCI moves.

*result*, *reason*
	As for an unfinished game that stands there. Shown with *--syzygy*, or when
	*--fields* names them.

*flag*, *article*, *grounds*, *mating_line*, *rules*
	Only with *--flag*, when *result* and *reason* are its ruling. The line is
	written as on a scoresheet.

# EXAMPLES

Rule on a round, and score it:

	arbiter adjudicate round3.pgn

	arbiter adjudicate round3.pgn | arbiter standings

Black, at move 23, writes down Ng8 and claims a repetition:

	arbiter adjudicate --claim threefold --move 23b --announce Ng8 board4.pgn

Can a lone bishop win on time against a pawn?

	arbiter adjudicate --flag black 'Kc3 Ba4 / Kc6 a5'

White loses on board 2 by your decision:

	arbiter adjudicate r3.pgn --board 2 --ruling 'phone rang' --result 0-1 -o r3.pgn

# SEE ALSO

*arbiter*(1), *arbiter-clock*(1), *arbiter-rules*(1), *arbiter-standings*(1),
*arbiter-validate*(1)
