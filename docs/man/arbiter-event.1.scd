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

*players*
	List the players, with their booked byes and the other columns of the entry
	sheet.

# OPTIONS

*--section* _NAME_
	Mean only this section.

*--by* _COLUMN_
	With *new*: make _FILE_ a folder, with a section for each value of the column.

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
arbiter event open players -o players.html
```

# SEE ALSO

*arbiter*(1), *arbiter-pairing*(1), *arbiter-standings*(1)
