#include "target/testing/results/trial.h"

#include "kit/number_text.h"
#include "target/settings.h"

namespace hitlab::target {

const Board& first_board(const Trial& trial)
{
    return *trial.shots.attempts.front().board;
}

Result judged(const Trial& trial, const Judge& judge)
{
    Result result = result_of(trial.shots, judge, trial.boards);
    if (result.has_failed()) {
        result.set_looks_like(mistake_like(trial.game, judge, trial.shots.attempts));
    }
    return result;
}

Result not_there_yet(const Trial& trial, std::string what, std::string expected, std::string got)
{
    return result_of_any_shot(
        trial.shots,
        {std::move(what), std::move(expected), std::move(got), 0, Finding::Kind::not_there_yet},
        trial.boards);
}

bool was_cut_short(const Trial& trial)
{
    return trial.shots.player.has_reached_a_limit() || !trial.shots.any(&Attempt::ran_through);
}

bool is_in_reach(const Trial& trial)
{
    return trial.shots.any([](const Attempt& each) { return !each.board->hit_angles.empty(); });
}

void compare_setting(Result& result, const Trial& trial, const Parameter& setting,
                     const std::string& name)
{
    const std::optional<double> found =
        Demands{world_of(trial.shots.player, first_board(trial), trial.boards).settings}.value_of(
            setting.id);
    const std::optional<double> demanded = trial.demands.value_of(setting.id);
    if (!found || std::abs(*found - demanded.value_or(setting.start)) < dust) {
        return;
    }
    if (const auto unmet = unmet_demand(trial.demands, setting.id, name, found);
        unmet && !result.has_failed()) {
        result = result_of_any_shot(trial.shots, *unmet, trial.boards);
    } else if (trial.boards == Boards::one || setting.id == setting::force_factor.id) {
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
