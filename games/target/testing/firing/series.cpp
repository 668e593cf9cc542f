#include "target/testing/firing/series.h"

#include "target/testing/firing/edges.h"
#include "target/testing/firing/gaps.h"

namespace hitlab::target {
namespace {

constexpr std::size_t work_in_a_usual_run = 50;
constexpr std::size_t fewest_shots = 8;      // of each list of probes
constexpr double time_for_wide_shots = 0.25; // shares of the time for all runs
constexpr double time_for_close_shots = 0.5;
constexpr double time_for_gaps = 0.8;

// Its events, and each further move of a circle.
std::size_t work_in(const Record& record)
{
    std::size_t work = record.events.size();
    for (const Event& event : record.events) {
        if (const auto* drew = event.as<Drew>();
            drew != nullptr && drew->shape.form == Form::line) {
            work += std::max<std::size_t>(drew->shape.points.size(), 2) - 2;
        }
    }
    return work;
}

} // namespace

Series::Series(Player& player, Runs& runs, std::vector<const Board*> boards,
               const Record& first_run)
    : player_(player), runs_(runs), boards_(std::move(boards))
{
    const std::size_t thinning = boards_.size() * (1 + work_in(first_run) / work_in_a_usual_run);
    for (const Board* board : boards_) {
        probes_.push_back(probes_for(*board, player.dialogue(), thinning));
    }
}

void Series::fire_the_first_shots()
{
    if (const auto& limit = player_.first_limit()) {
        attempts_.push_back(*limit);
    }
    for (std::size_t index = 0; index < boards_.size(); ++index) {
        fire(probes_[index].essential, *boards_[index]);
        fire_while_there_is_time(probes_[index].wide, *boards_[index], time_for_wide_shots);
    }
}

void Series::fire_the_rest()
{
    for (std::size_t index = 0; index < boards_.size(); ++index) {
        fire_while_there_is_time(probes_[index].close, *boards_[index], time_for_close_shots);
    }
    for (const Board* board : boards_) {
        try_the_edges(*board);
    }
    look_for_gaps(*boards_.front());
}

void Series::fire(std::span<const Aim> aims, const Board& board)
{
    if (!player_.has_reached_a_limit()) {
        std::ranges::move(player_.fire(aims, board), std::back_inserter(attempts_));
    }
}

void Series::fire_while_there_is_time(std::span<const Aim> aims, const Board& board, double share)
{
    std::size_t done = 0;
    while (done < aims.size() && runs_.has_time_for_more(done, fewest_shots, share)) {
        const std::size_t count = std::min(std::max(done, fewest_shots), aims.size() - done);
        fire(aims.subspan(done, count), board);
        done += count;
    }
}

// One hit on an edge settles it. Only an edge that has had none gets the many shots that a red
// needs.
void Series::try_the_edges(const Board& board)
{
    for (const EdgeShots count : {EdgeShots::few, EdgeShots::many}) {
        const std::size_t known = attempts_.size();
        const Edges unsettled = ~edges_called_hits(attempts_, board);
        fire_while_there_is_time(aims_at_the_edges(board, player_.dialogue(), unsettled, count),
                                 board, time_for_close_shots);
        fire_while_there_is_time(
            second_tries_at_the_edges(std::span(attempts_).subspan(known), board), board,
            time_for_close_shots);
    }
}

void Series::look_for_gaps(const Board& board)
{
    GapSearch gaps(attempts_, board);
    for (std::vector<Aim> aims = gaps.next_aims();
         !aims.empty() && runs_.has_time_for_more(1, 1, time_for_gaps); aims = gaps.next_aims()) {
        const std::size_t known = attempts_.size();
        fire(aims, board);
        gaps.narrow(std::span(attempts_).subspan(known));
    }
}

} // namespace hitlab::target
