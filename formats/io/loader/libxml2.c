#include "formats/io/loader/libxml2.h"

#include "formats/io/loader/loader.h"
#include "lib/base/array.h"
#include "sonames.h"

struct libxml2 libxml2;

static const struct library_import imports[] = {
#define FUNCTION(symbol) {#symbol, &libxml2.symbol},
#include "formats/io/loader/libxml2.def"
#undef FUNCTION
};

bool libxml2_load(struct finding *why)
{
    static struct library library = {LIBXML2_SONAME, imports, ARRAY_LEN(imports)};

    return library_load(&library, why);
}
