/* A job whose findings are kept, in a scratch folder with players.csv, a list of four. */
#ifndef TESTS_CMD_SERVICE_EVENT_JOB_FIXTURE_H
#define TESTS_CMD_SERVICE_EVENT_JOB_FIXTURE_H

#include "cmd/service/event/event_pair.h"

/* A checked fixture. */
void job_fixture_enter(void);
void job_fixture_leave(void);

/* A new job, in place of the last. Its loop reads every kind of input but records. */
struct event_job *job_fixture_start(void);

/* "FILE:CODE " for each finding of that job. */
const char *job_fixture_findings(void);

/* The English of its last finding. */
const char *job_fixture_last_text(void);

/* Runs a pairing job that saves the event as e.trf. */
bool job_fixture_pair(const struct pair_request *request);

/* Makes e.trf a Swiss of three rounds, of which the first is paired: Anna – Clara, Dina – Berta. */
void job_fixture_begin_event(void);

#endif
