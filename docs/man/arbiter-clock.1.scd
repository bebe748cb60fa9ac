arbiter-clock(1)

# NAME

arbiter-clock - run both clocks under the time control, and find the flag fall

# SYNOPSIS

*arbiter clock* [_OPTION_...] [_FILE_...]

# DESCRIPTION

Times come from the commands *%clk*, *%emt*, *%timestamp*, *%clock*, *%egt*,
*%mct* and *%ccsnt*, and from the comments of engine matches. The control is
*--control*, else the record's *TimeControl*, else the rule set's. *WhiteLeave*
and *BlackLeave* stop a player's clock.

A flag fall is ruled only on evidence: never from rounding, a guessed control or
a reading of zero alone. Times that the control cannot explain get a warning.

In records a flag fall is written as *[FlagFall "white 57"]* with *[Termination
"time forfeit"]*. The result is left to *arbiter-adjudicate*(1). *--to svg* plots
both clocks, for up to 200 games.

# OPTIONS

*--moves*
	Make a table with a row for each half-move, also in a pipe.

*--now* _TIME_
	Judge the clocks of games with no result as of _TIME_: ISO 8601, or _now_.

The options that all tools share, and the exit statuses, are in *arbiter*(1).

# CONTROLS

A duration has the units d, h, m and s; a bare number is seconds. The spellings
of the PGN standard, US Chess, servers and broadcasts are understood too.

*7m*, *30d*
	All moves in that time.

*1h30m+30s*
	With an increment. Add *,cap* if the clock never shows more than at the start,
	*,delay* or *,bronstein* for a delay, or *,from=41* if it starts at that move.

*40/2h:20/1h:15m+30s*
	Periods, each with its count of moves.

*2m/move*
	So long for each move; nothing carries over.

*\*3m*
	An hourglass, with half on each side.

*10/50d,iccf*, *50d+3d,bank=75d*
	ICCF's whole days, and its triple block.

# COLUMNS

Beside those of every table of games. Times are seconds, except in text.

*control*
	As it is written.

*white_left*, *black_left*
	After the last move made in time; empty if that is not known.

*flag*, *flag_ply*
	Whose flag fell, and the half-move that was not made in time.

With *--moves*:

*ply*, *move*, *spent*, *left*
	The half-move, the time that it took, and the mover's clock afterwards.

Only with *--fields*:

*read_as*, *class*
	The control as it was understood, and its class: standard, rapid, blitz...

*flag_move*, *evidence*
	The flag fall by the scoresheet's count, and what shows it: times, tag or
	termination.

*running*, *running_left*, *deadline*
	With *--now*: whose clock runs, what it shows, and its last instant in time.

*numbered*, *player*, *late*
	With *--moves*: the move with its number, who made it, and _late_ at the flag
	fall.

# EXAMPLES

```
arbiter clock round3.pgn
arbiter clock --control 15d+1d,cap --now 2026-09-12T14:30:00Z mail.pgn
arbiter clock --moves --to csv board4.pgn
arbiter clock board4.pgn -o board4.svg
```

# SEE ALSO

*arbiter*(1), *arbiter-adjudicate*(1), *arbiter-rules*(1)
