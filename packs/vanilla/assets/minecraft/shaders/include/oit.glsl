#ifndef INCLUDED_OIT
#define INCLUDED_OIT

// Translucent faces are drawn sorted, so OIT is never defined, and this file has nothing to add.

#endif
