/* Hints to the compiler. The program means the same without them. */
#ifndef LIB_BASE_COMPILER_H
#define LIB_BASE_COMPILER_H

#ifdef __GNUC__
#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(printf, format_index, first_argument)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define PRINTF_LIKE(format_index, first_argument)
#define ALWAYS_INLINE inline
#define NEVER_INLINE
#define UNLIKELY(condition) (condition)
#endif

#endif
