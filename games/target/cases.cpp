// Shots to try in one's own program. Such a program does not round its end point as we do, so no
// answer here may hang on the last digits.

#include "kit/number_text.h"
#include "target/round.h"

namespace hitlab::target {
namespace {

struct Launch {
    double angle = 0;
    double force = 0;
};

constexpr int most_typed_decimals = 4;

class CaseList {
public:
    CaseList(Field field, double force_factor)
        : field_(std::move(field)), force_factor_(force_factor)
    {
    }

    void add(const std::string& reason, Launch launch)
    {
        if (aim::force.held(launch.force) == launch.force && survives_rounding(launch)) {
            const std::string input = "fire " + exact(launch.angle) + " " + exact(launch.force);
            cases.push_back({reason, {.inputs = {input}}});
        }
    }

    // The shot with the fewest digits that ends in the region, if one can.
    void add_ending_in(const std::string& reason, Box region)
    {
        const Point middle = centre_of(region);
        for (int decimals = 0; decimals <= most_typed_decimals; ++decimals) {
            const Launch launch{round_to(angle_of(middle), decimals),
                                round_to(distance_between({}, middle) / force_factor_, decimals)};
            if (contains(region, point_at(launch.angle, launch.force * force_factor_))) {
                add(reason, launch);
                return;
            }
        }
    }

    std::vector<Case> cases;

private:
    Verdict verdict_on(Box target, Launch launch) const
    {
        TargetRound round(field_of(target, {field_.shortest_shot, field_.longest_shot}),
                          force_factor_);
        Trace trace;
        return round.play({.values = {launch.angle, launch.force}}, trace);
    }

    // Whether the outcome and the hints stay the same with far more error than any program's sums
    // have.
    bool survives_rounding(Launch launch) const
    {
        constexpr double nudge = 1e-6;
        const Verdict ours = verdict_on(field_.target, launch);
        for (const double growth : {-nudge, nudge}) {
            for (const double turn : {-nudge, 0.0, nudge}) {
                Verdict nudged = verdict_on(grown_by(growth, field_.target),
                                            {launch.angle + turn, launch.force});
                nudged.spot = ours.spot;
                if (!nudged.looks_like(ours)) {
                    return false;
                }
            }
        }
        return true;
    }

    Field field_;
    double force_factor_;
};

void add_shots_beside_the_edges(CaseList& list, Box target)
{
    constexpr Range gap{0.1, 0.9}; // from the edge, in pixels
    const Box span = grown_by(-gap.from, target);
    const auto add_pair = [&list](const std::string& edge, Box inside, Box outside) {
        const std::string start = "It ends less than a pixel ";
        list.add_ending_in(start + "inside the " + edge + " edge.", inside);
        list.add_ending_in(start + "outside the " + edge + " edge: only that comparison fails.",
                           outside);
    };
    const auto left_of = [&](double x) {
        return Box{x - gap.to, span.bottom, x - gap.from, span.top};
    };
    const auto right_of = [&](double x) {
        return Box{x + gap.from, span.bottom, x + gap.to, span.top};
    };
    const auto below = [&](double y) {
        return Box{span.left, y - gap.to, span.right, y - gap.from};
    };
    const auto above = [&](double y) {
        return Box{span.left, y + gap.from, span.right, y + gap.to};
    };
    add_pair("left", right_of(target.left), left_of(target.left));
    add_pair("right", left_of(target.right), right_of(target.right));
    add_pair("bottom", above(target.bottom), below(target.bottom));
    add_pair("top", below(target.top), above(target.top));
}

// The lengths at which a shot of any force is in the target.
std::optional<Range> lengths_inside(Box target, double angle)
{
    constexpr double beyond_any_target = 1000;
    return lengths_that_hit(angle, field_of(target, {0, beyond_any_target}));
}

// The angle with the fewest digits that points well inside the target.
double angle_toward(Box target)
{
    const Box inner = grown_by((target.left - target.right) / 4, target);
    const double exactly = angle_of(centre_of(target));
    int decimals = 0;
    while (decimals < most_typed_decimals && !lengths_inside(inner, round_to(exactly, decimals))) {
        ++decimals;
    }
    return round_to(exactly, decimals);
}

void add_shots_for_the_hints(CaseList& list, const Field& field, double force_factor)
{
    const double toward = angle_toward(field.target);
    const bool overshoots =
        field.longest_shot > lengths_inside(field.target, toward).value_or(Range{}).to + 1;
    list.add("The least force, straight at the target.", {toward, least_force});
    list.add(overshoots ? "The greatest force goes through the target: only the end counts."
                        : "The greatest force, straight at the target.",
             {toward, greatest_force});

    const double force =
        aim::force.snapped(distance_between({}, centre_of(field.target)) / force_factor);
    list.add("A whole turn more is the same angle.", {tidy(toward + full_turn), force});

    constexpr double far_off = 150;
    for (const double offset : {-far_off, far_off}) {
        const double angle = within_one_turn(std::round(toward + offset));
        if (!good_angles(field).empty() && !lengths_that_hit(angle, field)) {
            list.add(std::string("Far off: the shorter turn to a good angle is ") +
                         (turn_to_good_angle(angle, field) > 0 ? "anticlockwise." : "clockwise."),
                     {angle, force});
        }
    }
}

// Only along an axis does every program reach exactly the same end, so the target must move there.
Case exactly_on(const std::string& edge, Point corner, const std::string& input)
{
    return {"With the target moved to " + rounded(corner) + ", it ends exactly on the " + edge +
                " edge, which counts.",
            {.settings = {{setting::target_x.id, corner.x},
                          {setting::target_y.id, corner.y},
                          {setting::target_size.id, setting::target_size.start},
                          {setting::force_factor.id, setting::force_factor.start}},
             .inputs = {input}}};
}

} // namespace

std::vector<Case> TargetRound::cases() const
{
    const Box target = field_.target;
    CaseList list(field_, force_factor_);
    list.add_ending_in("It ends well inside the target.",
                       grown_by((target.left - target.right) / 4, target));
    add_shots_beside_the_edges(list, target);
    add_shots_for_the_hints(list, field_, force_factor_);
    list.cases.insert(list.cases.end(), {exactly_on("left", {240, -10}, "fire 0 8"),
                                         exactly_on("right", {215, -10}, "fire 0 8"),
                                         exactly_on("bottom", {-10, 240}, "fire 90 8"),
                                         exactly_on("top", {-10, 215}, "fire 90 8")});
    return list.cases;
}

} // namespace hitlab::target
