#include "formats/io/loader/libxlsxwriter.h"

#include "formats/io/loader/loader.h"
#include "lib/base/array.h"
#include "sonames.h"

struct libxlsxwriter libxlsxwriter;

static const struct library_import imports[] = {
#define FUNCTION(symbol) {#symbol, &libxlsxwriter.symbol},
#include "formats/io/loader/libxlsxwriter.def"
#undef FUNCTION
};

bool libxlsxwriter_load(struct finding *why)
{
    static struct library library = {LIBXLSXWRITER_SONAME, imports, ARRAY_LEN(imports)};

    return library_load(&library, why);
}
