#pragma once

#include "kit/scene.h"
#include "kit/study.h"
#include "kit/trace.h"

#include <memory>

namespace hitlab {

class Canvas;

enum class XAxis { right, left };
enum class YAxis { up, down };

// What the square canvas shows, in the game's own coordinates. Unequal sides stretch the picture.
struct Coordinates {
    Box area;
    YAxis y_axis = YAxis::up;
    XAxis x_axis = XAxis::right;
};

// A game being played. It must depend on its Setup and its inputs alone, never on a clock or on
// anything global: undo, files, maps and lessons all work by playing the inputs again.
class Round : public Study {
public:
    explicit Round(Outcome before_any_input) : verdict_{before_any_input} {}
    explicit Round(const Verdict& last) : verdict_(last) {} // for one that was played elsewhere

    const Verdict& play(const Input& input, Trace& trace) { return verdict_ = judge(input, trace); }
    const Verdict& verdict() const { return verdict_; }

    // Every game has these, and judge() below.
    virtual Report report() const = 0;
    virtual Coordinates coordinates() const = 0;
    virtual void draw(Canvas& canvas, const Scene& scene) const = 0;

    // These are optional, as is all of Study.
    virtual double animation_seconds() const { return 0; }
    virtual double spot_radius() const { return 0; } // the magnifier shows that much round the spot
    virtual void draw_ghost(Canvas& /*canvas*/, const Round& /*right*/) const {}
    virtual std::vector<Handle> handles(const Input& /*aim*/) const { return {}; }
    virtual std::vector<Change> drag(const Handle& /*handle*/, Point /*to*/) const { return {}; }

private:
    virtual Verdict judge(const Input& input, Trace& trace) = 0;

    Verdict verdict_;
};

} // namespace hitlab
