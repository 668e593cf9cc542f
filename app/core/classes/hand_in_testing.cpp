#include "core/classes/hand_in_testing.h"

#include "core/causes/cause_search.h"
#include "core/programs/program_files.h"
#include "core/testing/report_text.h"
#include "core/testing/signs.h"
#include "core/text/names.h"
#include "core/text/tokens.h"

namespace hitlab {
namespace {

constexpr std::size_t most_programs_tested = 6;
constexpr std::size_t most_names_listed = 8;

std::string listed(const std::vector<std::string>& names, std::string_view separator = ", ")
{
    Names shown(names.begin(), names.end());
    shown.resize(std::min(shown.size(), most_names_listed));
    const std::size_t more = names.size() - shown.size();
    return joined(shown, separator) + (more > 0 ? " (and " + std::to_string(more) + " more)" : "");
}

// Without comments and spaces, so that a draft with only a name added still counts as untouched.
std::string code_of(std::string_view source, Language language)
{
    std::string code;
    for (const Tokens& line : tokens_by_line(source, language)) {
        for (const Token& token : line) {
            code += token.kind == TokenKind::space || token.kind == TokenKind::comment ? ""
                                                                                       : token.text;
        }
    }
    return code;
}

struct Candidate {
    HandedProgram handed;
    std::size_t code_size = 0;
    bool has_its_library = false;
    bool is_a_draft = false; // one of Hitlab's, untouched
    bool shows_a_sign = false;
    TestedHandIn tested;
};

std::optional<Candidate> as_a_candidate(HandedProgram handed, const ClassTests& tests)
{
    Program& program = handed.program;
    const std::string_view library = program.library.name;
    program.game = tests.chosen.game;
    program.own_assignment = tests.chosen.file;
    program.assigned = tests.chosen.game != nullptr ? Assigned::by_choice : Assigned::by_its_signs;
    if (tests.chosen.game != nullptr &&
        tests.chosen.game->assignment->language != program.language()) {
        return std::nullopt;
    }
    find_library_and_game(program, tests.games);
    if (program.game == nullptr) {
        return std::nullopt;
    }
    const std::string code = code_of(program.source, program.language());
    const Model* model = model_of(tests.chosen.file);
    const bool has_its_library =
        library == (model != nullptr ? model->library : program.game->assignment->library);
    const bool is_a_draft =
        std::ranges::any_of(program.game->drafts, [&](const EmbeddedFile& draft) {
            return code_of(draft.bytes, program.language()) == code;
        });
    return Candidate{std::move(handed), code.size(), has_its_library, is_a_draft};
}

void test_a_candidate(Candidate& candidate, bool is_the_only_one, const ClassTests& tests,
                      const CancelFlag& cancel)
{
    const Program& program = candidate.handed.program;
    TestedHandIn& tested = candidate.tested;
    const auto look_further = [&](const TestReport& report, Tester& tester, Runner& runner) {
        tested.exhibits = exhibits_of(report, tester, runner, tests.exhibited);
        if (!is_the_only_one && !report.is_another_exercise && candidate.has_its_library) {
            runner.renew_time();
            const bool plays_the_game = report.count(TestStatus::pass) > 1;
            const Record first = plays_the_game ? Record{} : runner.run_one({});
            candidate.shows_a_sign =
                plays_the_game || first.went_wrong() || shows_a_sign(program, runner, first);
        }
    };
    const auto demands = tests.demands.find(program.game);
    tested.report = test_program(
        program, demands != tests.demands.end() ? demands->second : demands_in(tests.chosen.file),
        cancel, look_further);
    tested.report->name = candidate.handed.name;
    tested.program = program;
}

// A file that was only begun may pass more tests than real work with one bad line.
Candidate& likeliest_of(std::vector<Candidate>& candidates)
{
    const auto first_rank = [](const Candidate& each) {
        return std::tuple(each.shows_a_sign, each.has_its_library, !each.is_a_draft,
                          each.handed.attempt);
    };
    std::ranges::stable_sort(candidates, std::greater(), [&](const Candidate& each) {
        return std::pair(first_rank(each), each.code_size);
    });
    const Candidate& longest = candidates.front();
    return *std::ranges::max_element(candidates, {}, [&](const Candidate& each) {
        return std::tuple(first_rank(each), each.tested.status() == TestStatus::pass,
                          3 * each.code_size >= 2 * longest.code_size,
                          each.tested.report->count(TestStatus::pass));
    });
}

TestedHandIn untested(const std::string& why, const ClassTests& tests)
{
    TestedHandIn tested{.remark = why};
    if (tests.chosen.game != nullptr) {
        tested.report = untested_report("", *tests.chosen.game, why);
        tested.report->own_assignment = tests.chosen.file;
    }
    return tested;
}

std::string why_nothing_is_tested(const Unpacked& unpacked,
                                  const std::vector<std::string>& programs, const ClassTests& tests)
{
    std::string why;
    if (!programs.empty()) {
        why = tests.chosen.game != nullptr
                  ? "This assignment is tested in " +
                        std::string(language_name(tests.chosen.game->assignment->language)) +
                        ", and the hand-in has only " + listed(programs) + "."
                  : "No program imports the library of one of Hitlab's assignments. It has " +
                        listed(programs) + ".";
    } else if (!unpacked.others.empty()) {
        why = "There is no program in the hand-in. It has " + listed(unpacked.others) + ".";
    } else if (unpacked.troubles.empty()) {
        why = "The hand-in has no file that Hitlab can read.";
    }
    return one_after_another(listed(unpacked.troubles, " "), why);
}

TestedHandIn test_the_candidates(const Unpacked& unpacked, const ClassTests& tests,
                                 const CancelFlag& cancel)
{
    std::vector<Candidate> candidates;
    std::vector<std::string> names;
    for (const HandedProgram& handed : unpacked.programs) {
        names.push_back(handed.name);
        if (std::optional<Candidate> candidate = as_a_candidate(handed, tests)) {
            candidates.push_back(std::move(*candidate));
        }
    }
    if (candidates.empty()) {
        return untested(why_nothing_is_tested(unpacked, names, tests), tests);
    }
    if (std::ranges::none_of(candidates, &Candidate::code_size)) { // a wrong upload?
        const std::string why = candidates.front().handed.name + " has no code in it." +
                                (names.size() > 1 ? " The hand-in has " + listed(names) + "." : "");
        return untested(one_after_another(why, listed(unpacked.troubles, " ")), tests);
    }
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& each) {
        return std::tuple(each.has_its_library, each.handed.attempt, each.code_size);
    });
    std::erase_if(candidates, [has = candidates.front().has_its_library](const Candidate& each) {
        return each.has_its_library != has;
    });
    candidates.resize(std::min(candidates.size(), most_programs_tested));
    for (Candidate& candidate : candidates) {
        test_a_candidate(candidate, candidates.size() == 1, tests, cancel);
    }
    Candidate& taken = likeliest_of(candidates);
    TestedHandIn tested = std::move(taken.tested);
    std::erase(names, taken.handed.name);
    if (!taken.handed.earlier_try.empty()) {
        names.insert(names.begin(), "the earlier " + taken.handed.earlier_try);
    }
    if (!names.empty()) {
        tested.remark = "Hitlab took " + taken.handed.name + ", and not " + listed(names) + ".";
    }
    tested.remark = one_after_another(tested.remark, listed(unpacked.troubles, " "));
    if (tests.finds_causes) {
        tested.report->causes = causes_of(*tested.program, *tested.report, cancel);
    }
    return tested;
}

TestedHandIn catching_errors(const ClassTests& tests, const std::function<TestedHandIn()>& test)
{
    try {
        return test();
    } catch (const MissingTool& error) {
        TestedHandIn tested = untested(error.what(), tests);
        tested.missing_tool = error.what();
        return tested;
    } catch (const std::exception& error) {
        return untested(
            "Hitlab could not test this hand-in, which says nothing about it. Its own error was: " +
                std::string(error.what()),
            tests);
    }
}

} // namespace

std::span<const TestResult> TestedHandIn::results() const
{
    return report ? std::span(report->results) : std::span<const TestResult>();
}

std::string TestedHandIn::explanation() const
{
    if (!program) {
        return "";
    }
    const auto first = std::ranges::find(report->results, status(), &TestResult::status);
    return first != report->results.end() ? first->explanation : "";
}

std::string TestedHandIn::reason() const
{
    return one_after_another(explanation(), remark);
}

WayToFail way_to_fail(const TestReport& report, const TestResult& result)
{
    if (result.looks_like != nullptr) {
        return std::hash<std::string_view>()(result.looks_like->id);
    }
    std::vector<std::string> facts = inputs_in_words(report, result);
    facts.insert(facts.end(),
                 {result.expected, result.got.empty() ? result.explanation : result.got});
    return std::hash<std::string>()(joined({facts.begin(), facts.end()}, "\n"));
}

TestedHandIn test_hand_in(const Archive& archive, const HandIn& hand_in, const ClassTests& tests,
                          const CancelFlag& cancel)
{
    TestedHandIn tested = catching_errors(tests, [&] {
        return test_the_candidates(unpack(archive, hand_in, tests.games), tests, cancel);
    });
    if (hand_in.has_a_namesake && !hand_in.number.empty()) {
        tested.remark = one_after_another(tested.remark, "This one has the number " +
                                                             hand_in.number + " in the download.");
    }
    return tested;
}

TestedHandIn test_as_handed_in(const Program& program, const ClassTests& tests,
                               const CancelFlag& cancel)
{
    return catching_errors(tests, [&] {
        return test_the_candidates({{{program, printable(name_of(program.path.filename()))}}},
                                   tests, cancel);
    });
}

} // namespace hitlab
