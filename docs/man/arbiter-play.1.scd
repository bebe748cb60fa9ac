arbiter-play(1)

# NAME

arbiter-play - referee a game while it is played

# SYNOPSIS

*arbiter play* _GAME_FILE_ [*--new*] [_OPTION_...]

*arbiter play* _GAME_FILE_ *--listen* [_HOST_:]_PORT_ [_OPTION_...]

*arbiter play* *--join* _HOST_:_PORT_ *--seat* _CODE_

# DESCRIPTION

Reads commands from standard input, one a line, and keeps the game in
_GAME_FILE_ as an ordinary record. Every accepted command is on disk before it
is confirmed. A refused one says why and changes nothing; from a pipe or a file,
it makes the exit status 1.

The clock starts with the game. It runs on real time, also while no *play* is
running, and a flag falls without waiting for input.

At a terminal the board stays in place and the clocks run beside it. In card
chess the next player presses Enter before their hand is shown.

In a room each player moves only their own side and sees only their own hand.
The same code gives a seat back after a dropped connection or a restart. The
room's own input is the arbiter's. Its protocol is not encrypted: from another
machine, reach it with *ssh -L*.

# COMMANDS

_PLAYER_ is a name, or *white* or *black* as the players sat at the start.

_MOVE_
	Make a move, written as on a scoresheet.

*card* _NAME_, *freeze* _SQUARE_, *hand*
	In card chess: play a card, name the piece to freeze, show the hand.

*moves*, *board*, *help*, *quit*
	List what can be played; show the board; list the commands; go away.

*resign* [_PLAYER_]
	Give up. Without a name, the player to move does.

*draw* [_PLAYER_], *decline*
	Offer a draw or accept one; turn one down.

*claim* [_MOVE_]
	Claim a draw, in this position or after the announced move.

*time* _PLAYER_ ±_DURATION_
	Add time or take it. Never from a seat.

*leave* _PLAYER_ _FROM_ _TO_
	Stop a clock for a holiday. Never from a seat.

# OPTIONS

*--new*
	Start a game of the kind that *--game* names, under *--rules* and
	*--control*. An existing file is never replaced.

*--players* _A_,_B_
	Who plays; the sides are drawn by lot. If a name has a comma, put a
	semicolon between the two.

*--white* _NAME_, *--black* _NAME_
	Who plays, when the sides are settled.

*--fen* _FEN_
	Start from this position.

*--tag* _NAME_=_VALUE_
	Add a tag to a new game. May be repeated.

*--seed* _N_
	Make the lot and the cards repeatable. It never decides a code.

*--now* _TIME_
	Take it to be _TIME_, in ISO 8601, for the whole run.

*--listen* [_HOST_:]_PORT_
	Open a room, on loopback by default, and print a code for each seat. Port 0
	takes any free port.

*--join* _HOST_:_PORT_, *--seat* _CODE_
	Take a seat in a room. *ARBITER_SEAT* may hold the code.

*--follow*
	Go on after the end of the input until the game is over. With *--to json*,
	print every event.

*-q*, *--quiet*
	Write nothing to standard output.

*--lenient*
	Exit with 0 even if a command was refused.

*-j*, *--jobs* _N_
	Allowed as in the other tools. A game takes one thread, and a room one more for its
	connections.

# COLUMNS

With *--to json* one object a line answers each command. It has *ok*, *error*,
*fen*, *result* and *reason*, and among others *turn*, *white_left*,
*black_left*, *white_points* and *black_points*. An object that answers nothing,
such as a flag fall, has *event*. The manual's page play.md lists every member,
and gives the room's protocol.

# FILES

_GAME_FILE_.seats
	The codes of a room, private to their owner. Remove it to get new ones.

# EXAMPLES

Two people at one terminal:

	arbiter play game.pdn --new --game russian --players Ada,Boris

One move of a correspondence game:

	echo Nf3 | arbiter play game.pgn

A room, and a seat in it:

	arbiter play game.pgn --new --game cardchess --control 10m --listen 4000++
arbiter play --join 127.0.0.1:4000 --seat CODE

# SEE ALSO

*arbiter*(1), *arbiter-clock*(1), *arbiter-adjudicate*(1), *arbiter-rules*(1)
