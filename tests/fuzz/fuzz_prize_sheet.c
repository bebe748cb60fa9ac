/* Sheets of prizes. A sheet that is accepted has only prizes that can be awarded. */
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "formats/io/input.h"
#include "formats/sheet/prize_sheet.h"
#include "lib/standings/category.h"
#include "tests/fuzz/require.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_fund(const struct prize_fund *fund)
{
    require(fund->count > 0 && fund->count <= PRIZE_FUND_MAX_PRIZES);
    for (const struct prize *prize = fund->prizes; prize < fund->prizes + fund->count; prize++) {
        struct category category;

        require(prize->place >= 1 && prize->amount >= 0);
        require(category_parse(slice_of(prize->category), &category, NULL));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int fd = memfd_create("prizes", 0);
    char name[32];
    const char *path = name;

    require(fd >= 0 && write(fd, data, size) == (ssize_t)size);
    snprintf(name, sizeof(name), "/dev/fd/%d", fd);

    struct input *input = input_new(&path, 1, NULL);
    struct source *source = input ? input_next(input) : NULL;
    struct prize_fund fund = {0};

    if (source && prize_sheet_read(source, NULL, &fund, NULL))
        check_fund(&fund);
    prize_fund_free(&fund);
    input_free(input);
    close(fd);
    return 0;
}
