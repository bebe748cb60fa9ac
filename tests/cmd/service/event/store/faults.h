/*
 * Makes the test program die, or a call fail, at a chosen step of its work on files. A step is a
 * call of rename(), fsync() or unlink(), which faults.c defines in place of the C library's.
 */
#ifndef TESTS_CMD_SERVICE_EVENT_STORE_FAULTS_H
#define TESTS_CMD_SERVICE_EVENT_STORE_FAULTS_H

#include <stdbool.h>

enum injected_fault {
    INJECT_KILL,      /* as by kill -9, just before the step */
    INJECT_ONE_ERROR, /* the step fails for lack of room */
    INJECT_FULL_DISK, /* and so does every later one but unlink() */
};

struct faulty_run {
    bool was_hit;   /* false if the work has fewer steps */
    bool succeeded; /* the work returned true */
};

/* Runs `work` in a child process, with the fault at its step number `step`, from 1. */
struct faulty_run faults_run(bool (*work)(void), enum injected_fault fault, int step);

#endif
