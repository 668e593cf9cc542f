// Runs the assignments' tests. Besides doctest's own flags it takes --mistake=ID, which runs them
// against a wrong program, so that a class can watch the right ones go red. That prints the
// assignment's failures in plain words; --details adds every value that doctest compared.

#include "catalog.h"
#include "core/testing/report_text.h"
#include "core/text/names.h"
#include "support/player.h"

#include <doctest/doctest.h>

#include <iostream>

namespace {

using namespace hitlab;

// Names the unit tests that fail, and says no more.
class BriefReporter : public doctest::IReporter {
public:
    explicit BriefReporter(const doctest::ContextOptions& /*options*/) {}

    void test_run_start() override { std::cout << "\nThese unit tests fail:\n"; }
    void test_case_start(const doctest::TestCaseData& test) override { name_ = test.m_name; }
    void test_case_end(const doctest::CurrentTestCaseStats& stats) override
    {
        if (!stats.testCaseSuccess) {
            std::cout << "TEST CASE:  " << name_ << '\n';
        }
    }
    void test_run_end(const doctest::TestRunStats& stats) override
    {
        std::cout << stats.numTestCasesFailed << " of " << stats.numTestCasesPassingFilters
                  << " failed. Add --details to see every value.\n";
    }

    void report_query(const doctest::QueryData& /*query*/) override {}
    void test_case_reenter(const doctest::TestCaseData& /*test*/) override {}
    void test_case_exception(const doctest::TestCaseException& /*error*/) override {}
    void test_case_skipped(const doctest::TestCaseData& /*test*/) override {}
    void subcase_start(const doctest::SubcaseSignature& /*subcase*/) override {}
    void subcase_end() override {}
    void log_assert(const doctest::AssertData& /*assertion*/) override {}
    void log_message(const doctest::MessageData& /*message*/) override {}

private:
    std::string name_;
};

REGISTER_REPORTER("brief", 1, BriefReporter);

const Game& choose(std::string_view id)
{
    Names ids;
    for (const Game& game : all_games()) {
        for (const Mistake& mistake : game.mistakes) {
            ids.push_back(mistake.id);
            if (mistake.id == plain_name(id)) {
                tests::chosen_mistake = &mistake;
                return game;
            }
        }
    }
    throw unknown_name("mistake", id, ids);
}

bool asks_for_doctests_own_output(std::string_view argument)
{
    return argument == "--details" || argument.starts_with("-r=") ||
           argument.starts_with("--reporters=") || argument.starts_with("--list");
}

} // namespace

int main(int argc, char** argv)
{
    doctest::Context context(argc, argv);
    const Game* game = nullptr;
    try {
        for (int index = 1; index < argc; ++index) {
            const std::string_view argument = argv[index];
            if (argument.starts_with("--mistake=")) {
                game = &choose(argument.substr(argument.find('=') + 1));
            } else if (argument == "--mistake") {
                game = &choose(index + 1 < argc ? argv[index + 1] : "");
            }
        }
    } catch (const BadInput& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    if (game != nullptr) {
        context.addFilter("test-suite", std::string(game->id).c_str());
        if (game->assignment != nullptr) {
            const Setup setup{Settings(game->settings), tests::chosen_mistake};
            std::cout << report_text(test_own_rules(*game, setup), Rows::all);
        }
        if (std::none_of(argv + 1, argv + argc, asks_for_doctests_own_output)) {
            context.addFilter("reporters", "brief");
        }
    }
    return context.run();
}
