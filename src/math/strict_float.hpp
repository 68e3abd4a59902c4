#pragma once

// A replay is only the inputs, so it needs every operation rounded to a double, once, in the order
// written. A build that rounds otherwise would record runs that play nowhere else.

#include <cfloat>

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
    defined(__NO_SIGNED_ZEROS__) || defined(_M_FP_FAST) || defined(_M_FP_CONTRACT) ||          \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Fast-math would break replays: remove -ffast-math, -Ofast, /fp:fast and their like"
#elif defined(__clang__) && defined(__x86_64__)
// Clang has no macro for the other parts of fast-math, but refuses this pragma under them.
#pragma float_control(except, on, push)  // Fast-math would break replays
#pragma float_control(pop)
#endif

#if FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0
#error "x87 arithmetic would break replays: compile with -msse2 -mfpmath=sse"
#endif
