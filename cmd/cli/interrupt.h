/*
 * What TERM, INT and HUP do to a tool: its temporary files are removed, standard output is ended
 * after a whole game or row so that the next tool knows, and the exit status is 2.
 */
#ifndef CMD_CLI_INTERRUPT_H
#define CMD_CLI_INTERRUPT_H

#include "lib/base/slice.h"

/*
 * Installs the handlers, but for a signal that came ignored. `diagnostic` is the line for standard
 * error, and is copied. If it is empty, or once a file has been replaced, the tool dies of the
 * signal in the end, because status 2 promises that -o is as it was. A closed pipe always ends it
 * quietly.
 */
void interrupt_catch(struct slice diagnostic);

/*
 * Between these two, a signal waits, for some seconds at most. They nest, and are for one thread at
 * a time. `ending` is a string literal: what a signal is to add to standard output from then on.
 */
void interrupt_hold(void);
void interrupt_release(const char *ending);

#endif
