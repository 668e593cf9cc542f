// Click inside the pond: a small, whole game to copy. docs/new-game.md walks through it.

#include "kit/game.h"
#include "kit/canvas.h"
#include "kit/number_text.h"

namespace hitlab {
namespace {

constexpr Box area{-250, -250, 250, 250};
constexpr Point centre{0, 0};

constexpr Parameter pond_radius{.id = "pond_radius",
                                .label = "Pond radius",
                                .unit = "px",
                                .start = 100,
                                .limits = {1, 250},
                                .help = "How far from the centre a stone still splashes."};

constexpr Outcome ready{"ready"};
constexpr Outcome splash{"splash", Tone::good};
constexpr Outcome thud{"thud", Tone::bad};

constexpr Overlay ruler{"distance", "Distance", "From the stone to the centre."};

bool is_in_pond(Point stone, double radius, Trace& trace)
{
    const double distance = distance_between(stone, centre);
    return WATCH(distance <= radius);
}

namespace strict_shore {
bool is_in_pond(Point stone, double radius, Trace& trace)
{
    const double distance = distance_between(stone, centre);
    return WATCH(distance < radius);
}
} // namespace strict_shore

class PondRound : public Round {
public:
    explicit PondRound(const Setup& setup)
        : Round(ready), is_in_pond_(setup.rules(&is_in_pond)), radius_(setup.settings[pond_radius])
    {
    }

    Report report() const override
    {
        if (verdict().outcome == ready) {
            return {.message = "Throw a stone"};
        }
        return {.message = verdict().outcome == splash ? "Splash!" : "Thud.",
                .detail = "It landed " + rounded(*verdict().distance) + " px from the centre.",
                .fields = {{"distance", verdict().distance}}};
    }

    Coordinates coordinates() const override { return {area}; }

    void draw(Canvas& canvas, const Scene& scene) const override
    {
        canvas.fill_circle(centre, radius_, Ink::accent, 0.3);
        if (scene.lights("radius")) {
            canvas.circle(centre, radius_, glow_pen);
        }
        if (const std::optional<Point> stone = verdict().spot) {
            canvas.dot(*stone, Ink::text);
            if (scene.shows(ruler)) {
                canvas.measure(*stone, centre, rounded(*verdict().distance), Ink::measure);
            }
        }
        canvas.caption(20, report().message, Ink::text);
    }

private:
    Verdict judge(const Input& input, Trace& trace) override
    {
        const Point stone = input.point();
        const Outcome outcome = is_in_pond_(stone, radius_, trace) ? splash : thud;
        return {outcome, stone, distance_between(stone, centre)};
    }

    decltype(&is_in_pond) is_in_pond_; // the right rule, or the mistake that is on
    double radius_;
};

} // namespace

Game THIS_GAME()
{
    return {.title = "Pond",
            .how_to_play = "Click on the canvas to throw a stone.",
            .prompt = "Throw at (x y): ",
            .settings = {pond_radius},
            .actions = {click_action(area)},
            .outcomes = {ready, splash, thud},
            .overlays = {ruler},
            .mistakes = {{.id = "strict_shore",
                          .title = "< instead of <=",
                          .explanation = "A stone exactly on the shore should splash.",
                          .example = {.inputs = {"click 60 80"}},
                          .rules = &strict_shore::is_in_pond}},
            .rounds = rounds_of<PondRound>};
}

} // namespace hitlab
