arbiter-rules(1)

# NAME

arbiter-rules - list the rule sets, or print one to edit

# SYNOPSIS

*arbiter rules* [_OPTION_...] [_NAME_|_FILE_]

# DESCRIPTION

A rule set says when a game is drawn, what a flag fall means and what a result
is worth. With no operand, *rules* lists the built-in sets. With the name of one,
or with a file, it prints that set as a file for *--rules*: one _key_ = _value_ a
line, each with a comment that explains it. *--set* changes keys on the way, and
*--game* alone prints the default set of that game.

For each game, *--set* goes over *--rules*, which goes over the record's *Rules*
tag, which goes over the game's default. A set applies only to the games that it
is made for.

An unknown key or a bad value is an error that names its line.

# OPTIONS

*--keys*
	List the keys, and what each means.

The options that all tools share are in *arbiter*(1).

# COLUMNS

The list has a row a set: *name*, *games*, *default_for*, *points* and *summary*.

*--keys*, and one set under *--to tsv*, *csv* or *json*, have a row a key: *key*,
*value*, *choices* and *meaning*.

# EXAMPLES

Three points for a win:

```
arbiter rules fide --set points=3,1,0 -o club.rules
arbiter adjudicate --rules club.rules games.pgn | arbiter standings
```

The default rules of Russian draughts, for a script:

```
arbiter rules --game russian --to json
```

# SEE ALSO

*arbiter*(1), *arbiter-adjudicate*(1), *arbiter-clock*(1)
