#include "formats/io/utf8_locale.h"

#include <pthread.h>

static locale_t utf8;

static void load(void)
{
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

locale_t utf8_locale_enter(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, load);
    return uselocale(utf8);
}

void utf8_locale_leave(locale_t previous)
{
    uselocale(previous);
}
