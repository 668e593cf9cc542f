#include "target/testing/reading/enforced_range.h"

#include "kit/number_text.h"
#include "target/testing/reading/drawing.h"

namespace hitlab::target {
namespace {

// Varies the angle or the force by whole steps, with the other at its plain value.
class RangeFinder {
public:
    RangeFinder(const Dialogue& dialogue, Subject& subject, Role role)
        : dialogue_(dialogue), subject_(subject), is_angle_(role == Role::angle),
          step_(is_angle_ ? 1 : 0.1)
    {
    }

    Range enforced(Range range)
    {
        double lowest = std::ceil(tidy(range.from / step_));
        double highest = std::floor(tidy(range.to / step_));
        lowest += allows(lowest) ? 0 : 1;
        highest -= allows(highest) ? 0 : 1;
        if (!find_a_value_that_it_obeys(lowest, highest)) {
            return range;
        }
        const Range found{limit_towards(lowest).value_or(range.from),
                          limit_towards(highest).value_or(range.to)};
        // Too narrow a range is no range: the program all but ignores the value.
        return found.to - found.from >= fewest_steps * step_ ? found : range;
    }

private:
    static constexpr double fewest_steps = 15;

    Aim aim_for(double steps) const
    {
        Aim aim = dialogue_.plain_aim();
        (is_angle_ ? aim.angle : aim.force) = tidy(steps * step_);
        return aim;
    }

    bool allows(double steps) const { return dialogue_.allows(aim_for(steps)); }

    // From where the shot starts to where it ends.
    std::optional<Point> shot_at(double steps)
    {
        if (has_gone_wrong_) {
            return std::nullopt;
        }
        const Aim aim = aim_for(steps);
        const Record record = subject_.run_one(dialogue_.script_for(aim, 1));
        has_gone_wrong_ = record.went_wrong(); // each further run could take seconds
        const auto flight =
            flight_among(record.after_replies(dialogue_.replies_to_aim()), {.angle = aim.angle});
        if (has_gone_wrong_ || !flight) {
            return std::nullopt;
        }
        return flight->offset();
    }

    // The other shots are compared with that one, so the force factor need not be known.
    bool find_a_value_that_it_obeys(double lowest, double highest)
    {
        constexpr std::array shares{0.2, 0.1, 0.4, 0.6, 0.8};
        return std::any_of(shares.begin(), shares.end(), [&](double share) {
            inside_ = std::round(std::lerp(lowest, highest, share));
            const double a_little_more = inside_ + 4;
            inside_shot_ = a_little_more < highest ? shot_at(inside_) : std::nullopt;
            return inside_shot_ && obeys(inside_) && obeys(a_little_more);
        });
    }

    bool obeys(double steps)
    {
        const Point known = inside_shot_.value_or(Point{});
        const double length = distance_between({}, known) * (is_angle_ ? 1 : steps / inside_);
        const double angle = is_angle_ ? aim_for(steps).angle : angle_of(known);
        const std::optional<Point> shot = shot_at(steps);
        return shot && is_same_place(*shot, point_at(angle, length), near_enough);
    }

    // The last value that it obeys, if those beyond it all give one and the same shot.
    std::optional<double> limit_towards(double end)
    {
        if (obeys(end)) {
            return std::nullopt;
        }
        double last = inside_;
        double beyond = end;
        while (std::abs(beyond - last) > 1) {
            const double middle = std::floor((last + beyond) / 2);
            (obeys(middle) ? last : beyond) = middle;
        }
        const std::optional<Point> at_the_end = shot_at(end);
        for (const double steps : {beyond, std::round((beyond + end) / 2)}) {
            const std::optional<Point> shot = shot_at(steps);
            if (beyond == end || !at_the_end || !shot || !is_same_place(*shot, *at_the_end)) {
                return std::nullopt;
            }
        }
        return tidy(last * step_);
    }

    const Dialogue& dialogue_;
    Subject& subject_;
    bool is_angle_;
    double step_;
    double inside_ = 0; // in steps
    std::optional<Point> inside_shot_;
    bool has_gone_wrong_ = false;
};

} // namespace

std::vector<std::string> narrow_to_enforced_ranges(Dialogue& dialogue, Subject& subject)
{
    std::vector<std::string> notes;
    for (const Role role : {Role::angle, Role::force}) {
        Range& range = role == Role::angle ? dialogue.angles : dialogue.forces;
        const Range enforced = RangeFinder(dialogue, subject, role).enforced(range);
        if (enforced.from != range.from || enforced.to != range.to) {
            const std::string name = role == Role::angle ? "angle" : "force";
            notes.push_back("It keeps the " + name + " from " + exact(enforced.from) + " to " +
                            exact(enforced.to) + ", and changes any other. Those are not judged.");
            range = enforced;
            dialogue.changes_other_values = true;
        }
    }
    return notes;
}

} // namespace hitlab::target
