#pragma once

#include "core/source/source_numbers.h"

#include <map>

namespace hitlab {

// Which numbers an editor's save has left alone: for each one's offset in the old source, its
// offset in the new one. In doubt, a number is left out.
std::map<std::size_t, std::size_t>
numbers_left_alone(std::string_view old_source, std::string_view new_source, Language language);

} // namespace hitlab
