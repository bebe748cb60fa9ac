/* Who runs the program. */
#ifndef FORMATS_IO_SYSTEM_USER_H
#define FORMATS_IO_SYSTEM_USER_H

#include <stddef.h>

/* As one word: $USER, or $LOGNAME, or the name of the account; else empty. */
void system_user_name(char *out, size_t size);

#endif
