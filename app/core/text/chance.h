#pragma once

#include "core/text/tokens.h"

namespace hitlab {

enum class Chance { is_unused, has_its_own_seed, follows_our_seed };

Chance chance_in(const SourceCode& source); // going by the names that it uses

} // namespace hitlab
