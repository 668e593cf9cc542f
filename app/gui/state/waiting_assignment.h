#pragma once

#include "core/background/picture_painter.h"

namespace hitlab::gui {

// An assignment file that is open, and will apply to the next program.
struct WaitingAssignment {
    WaitingAssignment(SharedAssignment its_assignment, Wake wake)
        : assignment(std::move(its_assignment)), painter(std::move(wake))
    {
        show_case(0);
    }

    void show_case(std::size_t index)
    {
        const Model* model = model_of(assignment);
        const Sketch sketch = model != nullptr ? model->cases.at(index).results.sketch : Sketch{};
        Layers all{sketch.window};
        std::ranges::transform(sketch.shapes, std::back_inserter(all.under), &SketchedShape::shape);
        picture = std::make_shared<const StillPicture>(with_layers({}, all));
        shown_case = index;
    }

    SharedAssignment assignment;
    std::size_t shown_case = 0; // of a model's
    std::shared_ptr<const StillPicture> picture;
    PicturePainter painter;
};

} // namespace hitlab::gui
