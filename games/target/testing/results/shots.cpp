#include "target/testing/results/shots.h"

#include "kit/number_text.h"
#include "target/testing/firing/probes.h"

namespace hitlab::target {
namespace {

constexpr std::size_t most_unread = 12;

// Fewest decimals first, then a round angle, then the nearest to the target.
auto plainness(const Attempt& attempt)
{
    const Aim aim = attempt.aim;
    const Board& board = *attempt.board;
    return std::tuple(
        decimals_in(aim.angle) + decimals_in(aim.force), board.seed, std::fmod(aim.angle, 5) != 0,
        distance_between(board.end_of(aim), centre_of(board.target.value_or(Box{}))), aim);
}

// One of each, for sentences that differ only in their numbers.
std::vector<std::string> all_unread(const Shots& shots, const Judge& judge)
{
    std::set<const Meaning*> meanings;
    std::vector<std::string> texts;
    for (const Attempt& attempt : shots.attempts) {
        for (const std::string& text : judge(attempt).value_or(Finding{}).unread) {
            if (texts.size() < most_unread &&
                meanings.insert(shots.player.phrasebook().meaning_for(text)).second) {
                texts.push_back(text);
            }
        }
    }
    return texts;
}

Result shown_by(const Shots& shots, const Attempt& attempt, Finding finding, Boards boards,
                std::function<bool(const Attempt& replay)> shows_it)
{
    const Dialogue& dialogue = shots.player.dialogue();
    std::string& words = finding.explanation;
    words = aim_in_words(attempt.aim) + words + answers_in_words(dialogue);
    if (const auto& box = attempt.board->target; box && boards == Boards::random) {
        words += " Chance had put the target at " + rounded({box->left, box->bottom}) + ", size " +
                 rounded(box->right - box->left) + ".";
    }
    std::vector inputs{input_of(attempt.aim)};
    if (const auto& earlier = dialogue.earlier_shot) {
        inputs.insert(inputs.begin(), input_of(*earlier));
        words += " This is the second shot of a run. The first had angle " + exact(earlier->angle) +
                 " and force " + exact(earlier->force) + ".";
    }
    if (!finding.unread.empty()) {
        words += " Say what it means with --says \"TEXT=MEANING\" or in the window.";
    }
    const auto check = [&player = shots.player, &attempt,
                        shows = std::move(shows_it)](const Record& replay) {
        return shows(player.read(replay, attempt.aim, *attempt.board));
    };
    return Result::found(std::move(finding), {inputs, attempt.board->seed, check});
}

} // namespace

const Attempt* Shots::plainest(const std::function<bool(const Attempt&)>& condition) const
{
    const Attempt* found = nullptr;
    for (const Attempt& attempt : attempts) {
        if (condition(attempt) && (found == nullptr || plainness(attempt) < plainness(*found))) {
            found = &attempt;
        }
    }
    return found;
}

Result result_of(const Shots& shots, const Judge& judge, Boards boards)
{
    const auto fails = [&judge](const Attempt& attempt) { return judge.fails(attempt); };
    const Attempt* shown = shots.plainest(fails);
    shown = shown != nullptr
                ? shown
                : shots.plainest([&](const Attempt& each) { return judge(each).has_value(); });
    if (shown == nullptr) {
        return Result::passed();
    }
    Finding finding = judge(*shown).value();
    finding.unread = finding.is_a_fault() ? finding.unread : all_unread(shots, judge);
    return shown_by(shots, *shown, std::move(finding), boards, fails);
}

Result result_of_any_shot(const Shots& shots, Finding finding, Boards boards)
{
    const Attempt* shown = shots.plainest(std::mem_fn(&Attempt::ran_through));
    const Attempt& attempt =
        shown != nullptr && !shots.attempts.front().ran_through() ? *shown : shots.attempts.front();
    return shown_by(shots, attempt, std::move(finding), boards, [&attempt](const Attempt& replay) {
        return replay.ending == attempt.ending &&
               replay.went_where_aimed() == attempt.went_where_aimed() &&
               std::ranges::equal(replay.said, attempt.said, {}, &Sentence::text, &Sentence::text);
    });
}

std::string aim_in_words(Aim aim)
{
    return "Angle " + exact(aim.angle) + ", force " + exact(aim.force) + ": ";
}

std::string answers_in_words(const Dialogue& dialogue)
{
    const Script script = dialogue.script_for(dialogue.plain_aim(), 1);
    std::string answers;
    for (std::size_t index = 0; index < dialogue.questions.size(); ++index) {
        const Question& question = dialogue.questions[index];
        const std::string& reply = script.replies[index].text;
        if (question.role == Role::other || !dialogue.is_complete()) {
            answers += " The answer to " + quote(question.prompt) + " was " +
                       (reply.empty() ? "the Enter key" : reply) + ".";
        }
    }
    return answers;
}

} // namespace hitlab::target
