#pragma once

// A student's place and answers in one lesson, as they are kept in the user's folder.

#include "core/run/questions.h"

namespace hitlab {

struct KeptProgress {
    std::string lesson; // its Document::origin
    LessonProgress progress;
};

std::string progress_file_name(const std::string& origin); // it starts with "lesson-"
std::string to_toml(const KeptProgress& kept);
KeptProgress parse_progress(std::string_view text); // throws BadInput

} // namespace hitlab
