// Hitlab's stand-in for assert, which would print its line and condition where Hitlab cannot read.

#include "hitlab_record.h"

#undef assert
#ifdef NDEBUG
#define assert(...) void(0)
#else
#define assert(...) ((__VA_ARGS__) ? void(0) : ::hitlab::assert_failed(HITLAB_LINE, #__VA_ARGS__))
#endif
