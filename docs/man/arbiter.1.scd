arbiter(1)

# NAME

arbiter - referee chess and draughts

# SYNOPSIS

*arbiter* _TOOL_ [_OPTION_...] [_FILE_...]

*arbiter help* [_TOOL_]

*arbiter completions* bash|zsh|fish

# DESCRIPTION

Arbiter checks game records in PGN and PDN, runs their clocks, rules on their
results, pairs rounds and prints standings. It knows chess, Chess960, card
chess, and Russian, Brazilian, International and English draughts.

The tools are filters. Each writes what it finds into the records as tags, and
passes all else on as it came. *--game*, *--rules*, *--set* and *--control*
become tags too: said once, they hold for the rest of a pipeline.

# TOOLS

*validate*
	Checks every move, and marks the games that are not sound.

*replay*
	Shows positions: boards, FENs, diagrams.

*clock*
	Runs both clocks under the time control, and finds the flag fall.

*adjudicate*
	Decides the result under the rules in force, and says why.

*event*
	Makes an event, and changes its players, results and set-up in place.

*pairing*
	Pairs the next round, and checks past rounds.

*standings*
	Prints scores, tie-breaks, ratings and crosstables.

*select*
	Keeps the games that match, and drops duplicates.

*convert*
	Rewrites records in a standard form, or in another format.

*play*
	Referees a game while it is played.

*rules*
	Lists and prints rule sets.

# INPUT

With no _FILE_, or with *-*, a tool reads standard input. A folder is read in
name order. Files packed with zip, tar, 7z, gzip, bzip2, xz or zstd are opened
by their content. Games of all kinds may be mixed.

UTF-8, UTF-16, the code pages 1251, 1252 and 866, and KOI8-R are found by
content. Output is UTF-8.

# OPTIONS

These are shared. *arbiter help* _TOOL_ lists the ones that a tool takes, and
its page describes its own.

*--to* _FORMAT_
	*text* is a report for people, *records* is PGN or PDN, and *tsv*, *csv* and
	*json* (an object a line) are tables. Some tools have more. A terminal gets
	text. A pipe or a file gets records from *validate*, *clock*, *adjudicate*,
	*select* and *convert*, and text from the others.

*-o*, *--output* _FILE_
	Replace _FILE_ atomically, in the format and the packing that its name says,
	such as _table.csv.gz_. A filter may replace its input with the records asked
	for. If games are dropped, the old file stays as _FILE_.bak. Folders are read
	without backups, and without _FILE_.

*--force*
	Let *-o* put another kind of content in the place of an input or an event,
	drop the other members of an archive, or replace games when the input has
	none. The old file stays as _FILE_.bak.

*--fields* _LIST_
	The columns of a table, between commas. A name that starts with a capital is
	a tag.

*-q*, *--quiet*
	Write nothing to standard output.

*--lenient*
	Exit with 0 in place of 1.

*--game* _KIND_
	Read every record as *chess*, *chess960*, *cardchess*, *russian*,
	*brazilian*, *international* or *english*. Otherwise a game's tags tell its
	kind, or else its moves.

*--rules* _NAME_|_FILE_
	The rule set; see *arbiter-rules*(1).

*--set* _KEY_=_VALUE_
	Change one key of the rule set. May be repeated.

*--control* _SPEC_
	The time control, whatever the records say; see *arbiter-clock*(1).

*--encoding* _NAME_
	The encoding of input that is not UTF-8, by any name that *iconv*(1) knows.

*-j*, *--jobs* _N_
	The number of threads; by default, one a core. The output is the same for
	any _N_.

*--color* auto|always|never
	When to use colour. The default is on a terminal.

*-h*, *--help*
	Show the tool's options, with examples.

*--version*
	Show the version.

# COLUMNS

Every table with a row a game offers *file*, *game* (from 1 in each file),
*line*, *kind*, *round*, *white*, *black*, *result*, *played* (0 for a forfeit)
and *plies*. An empty cell means none.

# DIAGNOSTICS

Findings go to standard error, one a line:

	_FILE_:_LINE_:_COLUMN_: error: game 12 (_WHITE_ – _BLACK_), _MOVE_: _CAUSE_ [_CODE_]

A game that a tool cannot judge is passed on with its recorded result.

# EXIT STATUS

*0*
	Done, and nothing is wrong. There may be warnings.

*1*
	Done, and the input has errors, such as an illegal move.

*2*
	Not done: wrong usage, an unreadable or truncated file, a failed write, or a
	limit. The file of *-o* is as it was. Records on standard output end with the
	line *%arbiter incomplete*, and a tool that reads that line exits with 2 too.

# ENVIRONMENT

*NO_COLOR*
	If it is set and not empty, there is no colour without *--color always*.

*TMPDIR*
	Where a zip or 7z that comes through a pipe is kept while it is read.

# FILES

_PREFIX_/libexec/arbiter
	The tools under their bare names, for your *PATH*.

_PREFIX_/share/doc/arbiter
	The guides, the reference pages and the examples.

# EXAMPLES

From an archive of games to the standings:

	arbiter validate rounds.zip | arbiter clock | arbiter adjudicate | arbiter standings

The first round of a Swiss:

	arbiter pairing players.csv --rounds 5 -o open.trf

# SEE ALSO

*arbiter-validate*(1), *arbiter-replay*(1), *arbiter-clock*(1),
*arbiter-adjudicate*(1), *arbiter-event*(1), *arbiter-pairing*(1),
*arbiter-standings*(1), *arbiter-select*(1), *arbiter-convert*(1), *arbiter-play*(1), *arbiter-rules*(1)
