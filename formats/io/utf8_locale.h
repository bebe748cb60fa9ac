/* libarchive recodes the names of members to and from the locale's encoding; ours are UTF-8. */
#ifndef FORMATS_IO_UTF8_LOCALE_H
#define FORMATS_IO_UTF8_LOCALE_H

#include <locale.h>

/* Puts this thread in a UTF-8 locale, if the system has one, and returns the locale that it had. */
locale_t utf8_locale_enter(void);
void utf8_locale_leave(locale_t previous);

#endif
