#include "target/testing/results/evidence.h"

#include "kit/number_text.h"
#include "target/settings.h"

namespace hitlab::target {

const Board& first_board(const Evidence& evidence)
{
    return *evidence.shots.attempts.front().board;
}

Result judged(const Evidence& evidence, const Judge& judge)
{
    Result result = result_of(evidence.shots, judge, evidence.boards);
    if (result.has_failed()) {
        result.set_looks_like(mistake_like(evidence.game, judge, evidence.shots.attempts));
    }
    return result;
}

Result not_there_yet(const Evidence& evidence, std::string what, std::string expected,
                     std::string got)
{
    return result_of_any_shot(
        evidence.shots,
        {std::move(what), std::move(expected), std::move(got), 0, Finding::Kind::not_there_yet},
        evidence.boards);
}

bool was_cut_short(const Evidence& evidence)
{
    return evidence.shots.player.has_reached_a_limit() ||
           !evidence.shots.any(&Attempt::ran_through);
}

bool is_in_reach(const Evidence& evidence)
{
    return evidence.shots.any([](const Attempt& each) { return !each.board->hit_angles.empty(); });
}

void compare_setting(Result& result, const Evidence& evidence, const Parameter& setting,
                     const std::string& name)
{
    const std::optional<double> found =
        Demands{world_of(evidence.shots.player, first_board(evidence), evidence.boards).settings}
            .value_of(setting.id);
    const std::optional<double> demanded = evidence.demands.value_of(setting.id);
    if (!found || std::abs(*found - demanded.value_or(setting.start)) < rounding_error) {
        return;
    }
    if (const auto unmet = unmet_demand(evidence.demands, setting.id, name, found);
        unmet && !result.has_failed()) {
        result = result_of_any_shot(evidence.shots, *unmet, evidence.boards);
    } else if (evidence.boards == Boards::one || setting.id == setting::force_factor.id) {
        result.add_note("Its " + name + " is " + rounded(*found, 9) +
                        (demanded ? ". It must be " : ". The assignment's is ") +
                        exact(demanded.value_or(setting.start)) + ".");
    }
}

World world_of(const Player& player, const Board& board, Boards boards)
{
    World world;
    if (const auto& box = board.target) {
        const double size = tidy(box->right - box->left);
        world.settings = {{setting::target_x.id, box->left},
                          {setting::target_y.id, box->bottom},
                          {setting::target_size.id, size}};
        world.in_words = std::string("with the target ") +
                         (boards == Boards::random ? "placed at random, first at " : "at ") +
                         rounded({box->left, box->bottom}) + ", size " + rounded(size);
    }
    if (player.has_measured_the_factor()) {
        world.settings.push_back({setting::force_factor.id, board.force_factor});
        world.in_words += (board.target ? ", force factor " : "with force factor ") +
                          rounded(board.force_factor, 9);
    }
    return world;
}

} // namespace hitlab::target
