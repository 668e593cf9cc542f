// What a student is told beside the results.

#include "core/testing/result_news.h"
#include "programs/programs.h"
#include "support/scratch.h"

namespace hitlab::tests {

TEST_SUITE_BEGIN("core");

TEST_CASE("advice: a save that mends no test is not called useless")
{
    using Sentences = std::vector<std::string>;
    const std::vector<TestResult> passes{{{"hit", "A hit"}, TestStatus::pass}};
    const std::vector<TestResult> fails{{{"hit", "A hit"}, TestStatus::fail}};
    CHECK(news_between(fails, fails, NewsOf::a_save) ==
          Sentences{"The tests came out as before. Your change may still be right: one test can "
                    "need several changes."});
    CHECK(news_between(passes, passes, NewsOf::a_save) == Sentences{"Every test still passes."});
    CHECK(news_between(fails, fails, NewsOf::a_drag).empty());
    CHECK(news_between(fails, passes, NewsOf::a_drag) == Sentences{"Now passes: \"A hit\""});
}

TEST_CASE("advice: the command that runs another exercise can be pasted into a shell")
{
    const Scratch scratch;
    const std::string path = scratch.write("star(1).py", "import turtle\nturtle.forward(50)\n");
    const std::string explanation = test_one({path}).json.at("tests").at(0).at("explanation");
    CHECK_MESSAGE(explanation.ends_with("hitlab run \"" + path + "\""), explanation);
}

TEST_SUITE_END();

} // namespace hitlab::tests
