/* Lets the terminal on standard input give each key at once, without showing it. */
#ifndef CMD_CLI_SINGLE_KEYS_H
#define CMD_CLI_SINGLE_KEYS_H

#include <stdbool.h>

/*
 * False if standard input is no terminal. A signal that ends or stops the tool puts the terminal
 * back first, and then does what it would have done.
 */
bool single_keys_begin(void);

/* Puts the terminal back, and drops the keys that were not read. */
void single_keys_end(void);

#endif
