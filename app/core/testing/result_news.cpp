#include "core/testing/result_news.h"

#include <algorithm>
#include <array>
#include <map>

namespace hitlab {
namespace {

constexpr std::size_t most_tests_named = 2;

// For a test that fails now, and did not pass before either.
std::string_view news_of_a_failure(const TestResult& before, const TestResult& now)
{
    if (now.is_not_there_yet) {
        return before.is_not_there_yet && now.got == before.got ? "" : "Not there yet: ";
    }
    if (before.status != TestStatus::fail || before.is_not_there_yet) {
        return "Next to fix: ";
    }
    if (now.expected == "no error" && now.got != before.got &&
        (now.inputs == before.inputs || now.line != before.line)) {
        return "One error has gone, and there is another in ";
    }
    if (now.inputs != before.inputs) {
        return "Fails on another input: ";
    }
    return now.got != before.got ? "Fails in another way: " : "";
}

// The words before the test's title. Empty if there is nothing that a student would care about.
std::string_view news_of_a_test(const TestResult& before, const TestResult& now, NewsOf occasion)
{
    if (now.status == TestStatus::fail && before.status != TestStatus::pass) {
        return occasion == NewsOf::a_save ? news_of_a_failure(before, now) : "";
    }
    constexpr std::array words{"Now passes: ", "Now fails: ", "Now unclear: ", "Now skipped: "};
    return now.status == before.status ? "" : words.at(static_cast<std::size_t>(now.status));
}

} // namespace

std::vector<std::string> news_between(std::span<const TestResult> before,
                                      std::span<const TestResult> after, NewsOf occasion)
{
    std::map<std::string, std::vector<std::string_view>> titles;
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
        if (const std::string_view words = news_of_a_test(before[index], after[index], occasion);
            !words.empty()) {
            titles[std::string(words)].push_back(after[index].test.title);
        }
    }
    std::vector<std::string> news;
    for (const auto& [words, tests] : titles) {
        if (tests.size() > most_tests_named) {
            news.push_back(words + std::to_string(tests.size()) + " tests.");
            continue;
        }
        for (const std::string_view title : tests) {
            news.push_back(words + "\"" + std::string(title) + "\"");
        }
    }
    if (news.empty() && occasion == NewsOf::a_save) {
        const bool all_pass =
            std::ranges::count(after, TestStatus::pass, &TestResult::status) == std::ssize(after);
        news.emplace_back(all_pass ? "Every test still passes."
                                   : "The tests came out as before. Your change may still be "
                                     "right: one test can need several changes.");
    }
    return news;
}

} // namespace hitlab
