#include "formats/io/loader/libarchive.h"

#include "formats/io/loader/loader.h"
#include "lib/base/array.h"
#include "sonames.h"

struct libarchive libarchive;

static const struct library_import imports[] = {
#define FUNCTION(member, symbol) {#symbol, &libarchive.member},
#include "formats/io/loader/libarchive.def"
#undef FUNCTION
};

bool libarchive_load(struct finding *why)
{
    static struct library library = {LIBARCHIVE_SONAME, imports, ARRAY_LEN(imports)};

    return library_load(&library, why);
}
