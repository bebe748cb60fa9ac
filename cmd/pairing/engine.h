/* Stands in for JaVaFo and bbpPairings, with their output and their exit statuses. */
#ifndef CMD_PAIRING_ENGINE_H
#define CMD_PAIRING_ENGINE_H

int engine_run(int argc, char **argv);

#endif
