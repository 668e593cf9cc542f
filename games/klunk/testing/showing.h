#pragma once

#include "klunk/testing/walk.h"

namespace hitlab::klunk {

// Playing an input on `theirs` runs the subject again, so that needs the subject to be alive and
// free. Drawing and reporting do not.
Showing show_route(Subject& subject, const Controls& controls, const Layout& layout,
                   const Route& route);

// For a program whose circle could not be moved: whatever it drew.
Showing show_record(const Record& record, std::size_t inputs);

} // namespace hitlab::klunk
