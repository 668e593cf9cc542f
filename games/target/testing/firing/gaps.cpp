#include "target/testing/firing/gaps.h"

namespace hitlab::target {
namespace {

constexpr std::size_t places_for_each_change = 3;
constexpr std::size_t most_stretches = 60;
constexpr int finest_decimals = 2;
constexpr double too_near_an_edge = 0.05; // for a program that rounds its place

GapSearch::Answer answer_to(const Attempt& attempt)
{
    GapSearch::Answer answer;
    for (const Sentence& sentence : attempt.said) {
        answer.insert(sentence.meaning);
    }
    return answer;
}

// Programs compare with round numbers, so it has as few decimals as it can.
std::optional<double> plainest_between(double low, double high)
{
    for (int decimals = 0; decimals <= finest_decimals; ++decimals) {
        if (const double middle = round_to((low + high) / 2, decimals);
            low < middle && middle < high) {
            return middle;
        }
    }
    return std::nullopt;
}

bool is_near_an_edge(Point end, Box box)
{
    return contains(grown_by(too_near_an_edge, box), end) &&
           !contains(grown_by(-too_near_an_edge, box), end);
}

} // namespace

GapSearch::GapSearch(std::span<const Attempt> attempts, const Board& board) : board_(board)
{
    std::vector<End> ends;
    for (const Attempt& attempt : attempts) {
        if (attempt.board == &board && landing_of(attempt) != Landing::disputed) {
            ends.push_back({attempt.aim, answer_to(attempt)});
        }
    }
    add_changes(ends, &Aim::angle, &Aim::force);
    add_changes(ends, &Aim::force, &Aim::angle);
}

// Each change from one answer to another is seen in many places. A few that lie apart will do.
void GapSearch::add_changes(std::vector<End> ends, double Aim::*fixed, double Aim::*varied)
{
    std::ranges::sort(ends, {},
                      [&](const End& end) { return std::pair(end.aim.*fixed, end.aim.*varied); });
    std::vector<std::vector<Stretch>> changes;
    for (std::size_t index = 1; index < ends.size(); ++index) {
        const End& low = ends[index - 1];
        const End& high = ends[index];
        if (low.aim.*fixed == high.aim.*fixed && low.answer != high.answer) {
            const auto known = std::ranges::find_if(changes, [&](const std::vector<Stretch>& each) {
                return each[0].first.answer == low.answer && each[0].second.answer == high.answer;
            });
            (known != changes.end() ? *known : changes.emplace_back()).emplace_back(low, high);
        }
    }
    for (const std::vector<Stretch>& places : changes) {
        const std::size_t count = std::min(places.size(), places_for_each_change);
        for (std::size_t index = 0; index < count; ++index) {
            stretches_.push_back(places[(2 * index + 1) * places.size() / (2 * count)]);
        }
    }
}

std::optional<Aim> GapSearch::aim_within(const Stretch& stretch) const
{
    Aim aim = stretch.first.aim;
    double Aim::*varied = aim.angle == stretch.second.aim.angle ? &Aim::force : &Aim::angle;
    const std::optional<double> middle = plainest_between(aim.*varied, stretch.second.aim.*varied);
    aim.*varied = middle.value_or(0);
    return middle && !is_near_an_edge(board_.end_of(aim), board_.target.value())
               ? std::optional(aim)
               : std::nullopt;
}

std::vector<Aim> GapSearch::next_aims()
{
    std::erase_if(stretches_, [this](const Stretch& each) { return !aim_within(each); });
    stretches_.resize(std::min(stretches_.size(), most_stretches));
    std::vector<Aim> aims;
    for (const Stretch& stretch : stretches_) {
        aims.push_back(aim_within(stretch).value());
    }
    return aims;
}

// A third answer in the middle makes two changes of one.
void GapSearch::narrow(std::span<const Attempt> attempts)
{
    std::vector<Stretch> halves;
    for (std::size_t index = 0; index < attempts.size(); ++index) {
        const auto& [low, high] = stretches_.at(index);
        const End middle{attempts[index].aim, answer_to(attempts[index])};
        for (const Stretch& half : {Stretch{low, middle}, Stretch{middle, high}}) {
            if (half.first.answer != half.second.answer && attempts[index].ran_through()) {
                halves.push_back(half);
            }
        }
    }
    stretches_ = std::move(halves);
}

} // namespace hitlab::target
