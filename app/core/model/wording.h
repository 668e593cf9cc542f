#pragma once

// Compares words and numbers. Case, spacing and punctuation are free, and a number may be rounded
// to two decimals or more.

#include "core/assignments/model.h"

namespace hitlab {

enum class Wording { matters, is_free }; // if it is free, only the numbers are compared

Wording wording_under(const Freedoms& free);
bool has_anything_to_compare(std::string_view text, Wording wording);
bool is_part_of(std::string_view whole, std::string_view part, Wording wording);

// The first lines that differ. One is null if its program printed no more.
struct Mismatch {
    const PrintedLine* own = nullptr;
    const PrintedLine* models = nullptr;
};

std::optional<Mismatch> first_mismatch(std::span<const PrintedLine> own,
                                       std::span<const PrintedLine> models, Wording wording);

} // namespace hitlab
