#pragma once

// What has changed since the tests last ran, in words for the window.

#include "kit/testing/assignment.h"

namespace hitlab {

// Other numbers make every fault show on other inputs, so after a drag that is no news.
enum class NewsOf { a_save, a_drag };

// Such as `Now passes: "Every miss gets a hint"`. More than two tests that changed alike are
// counted.
std::vector<std::string> news_between(std::span<const TestResult> before,
                                      std::span<const TestResult> after, NewsOf occasion);

} // namespace hitlab
